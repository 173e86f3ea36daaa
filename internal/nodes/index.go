package nodes

const (
	indexPageBits = 10
	indexPageLen  = 1 << indexPageBits
	// A longer index could take more than 256 MiB for a few scattered nodes,
	// and would miss the cache more than hashing does.
	maxIndexLen = 1 << 26
)

// An index maps a graph's own numbering of its nodes to ids. Pages are made
// when first written, so a short search of a large graph stays cheap.
type index struct {
	len   int
	pages [][]int32
	// A cell holds base+id+1. Raising base empties every cell at once.
	base  int32
	spare []int32 // allocated, and not yet a page
	made  int     // pages
}

// cell returns the cell at i, or nil if its page is not yet made.
func (x *index) cell(i int32) *int32 {
	page, j := x.pages[uint32(i)>>indexPageBits], int(i&(indexPageLen-1))
	if j >= len(page) {
		return nil
	}
	return &page[j]
}

// get returns the id at i, or a negative number if there is none.
func (x *index) get(i int32) int32 {
	page, j := x.pages[uint32(i)>>indexPageBits], int(i&(indexPageLen-1))
	if j >= len(page) {
		return -1
	}
	return page[j] - x.base - 1
}

// newCell makes the page for i, and returns i's cell.
func (x *index) newCell(i int32) *int32 {
	n := min(x.len, indexPageLen)
	if len(x.spare) == 0 {
		x.spare = make([]int32, n*min(x.made/2+1, len(x.pages)-x.made))
	}
	x.pages[i>>indexPageBits], x.spare = x.spare[:n], x.spare[n:]
	x.made++
	return x.cell(i)
}

// setLen changes the length of an empty index.
func (x *index) setLen(n int) {
	if n != x.len {
		*x = index{len: n, pages: make([][]int32, (n+indexPageLen-1)>>indexPageBits)}
	}
}

// forget empties an index whose ids are below n.
func (x *index) forget(n int) {
	if int64(x.base)+int64(n) < MaxLen/2 {
		x.base += int32(n)
		return
	}
	x.base = 0
	for _, page := range x.pages {
		clear(page)
	}
}
