package main

import (
	"fmt"

	"example.com/remainders/sequence"
)

const steps = 1000000

func main() {
	counts := map[uint32]int{}
	for i, x := 0, uint32(1); i < steps; i++ {
		x = sequence.Next(x)
		counts[x%500]++
	}
	fmt.Println(counts[0])
}
