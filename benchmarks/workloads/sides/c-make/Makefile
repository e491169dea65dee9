CFLAGS = -O2 -g

app: main.o chain.o longest.o
	$(CC) $(CFLAGS) -o $@ $^

main.o chain.o longest.o: collatz.h
