// Package sequence makes repeatable pseudo-random numbers.
package sequence

// Next returns the number that follows x.
func Next(x uint32) uint32 {
	return x*1664525 + 1013904223
}
