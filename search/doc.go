// Package search finds, lists and counts paths in graphs.
package search
