// Dependent arithmetic over a 256 KiB table, as in work.c, so that time is proportional to steps.
package work

import "testing"

const steps = 10000

var table [1 << 16]uint32

func BenchmarkWork(b *testing.B) {
	x := uint32(1)
	for i := 0; i < b.N; i++ {
		for step := 0; step < steps; step++ {
			x ^= x << 13
			x ^= x >> 17
			x ^= x << 5
			table[x&0xffff] += x
		}
	}
}
