package app

import "testing"

func BenchmarkSnapshot(b *testing.B) {
	for i := 0; i < b.N; i++ {
		_ = b.Name()
	}
}
