module example.com/remainders

go 1.19
