// Package graph says what a graph is, stores graphs, and finds their structure.
package graph
