package diagnose

import (
	"iter"
	"math/bits"
	"slices"
)

// nodeSet has one bit for each node of a list. Its methods make a new set, but for add.
type nodeSet []uint64

const wordBits = 64

// nodeGroup is a set that stores only the words in which it has a node, since most labels are on few.
type nodeGroup []nodeWord

type nodeWord struct {
	at   int
	bits uint64
}

// with adds a node that comes after all those in the group.
func (g nodeGroup) with(node int) nodeGroup {
	if len(g) == 0 || g[len(g)-1].at != node/wordBits {
		g = append(g, nodeWord{at: node / wordBits})
	}
	g[len(g)-1].bits |= 1 << (node % wordBits)
	return g
}

func (s nodeSet) add(g nodeGroup) {
	for _, word := range g {
		s[word.at] |= word.bits
	}
}

// countOf returns how many of the group's nodes are in the set.
func (s nodeSet) countOf(g nodeGroup) (n int) {
	for _, word := range g {
		n += bits.OnesCount64(s[word.at] & word.bits)
	}
	return n
}

func (s nodeSet) and(other nodeSet) nodeSet {
	return s.combined(other, func(a, b uint64) uint64 { return a & b })
}

func (s nodeSet) or(other nodeSet) nodeSet {
	return s.combined(other, func(a, b uint64) uint64 { return a | b })
}

func (s nodeSet) without(other nodeSet) nodeSet {
	return s.combined(other, func(a, b uint64) uint64 { return a &^ b })
}

func (s nodeSet) combined(other nodeSet, combine func(a, b uint64) uint64) nodeSet {
	result := make(nodeSet, len(s))
	for i := range s {
		result[i] = combine(s[i], other[i])
	}
	return result
}

func (s nodeSet) has(node int) bool { return s[node/wordBits]&(1<<(node%wordBits)) != 0 }

func (s nodeSet) addNode(node int) { s[node/wordBits] |= 1 << (node % wordBits) }

func (s nodeSet) isEmpty() bool {
	return !slices.ContainsFunc(s, func(word uint64) bool { return word != 0 })
}

// members yields each node's place in the list, in order.
func (s nodeSet) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for at, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(at*wordBits + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
