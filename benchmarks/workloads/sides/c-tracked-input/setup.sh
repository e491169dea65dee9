seq 1500000 >input.txt
