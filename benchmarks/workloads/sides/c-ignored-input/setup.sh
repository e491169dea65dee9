head -c 20000000 /dev/urandom >input.bin
