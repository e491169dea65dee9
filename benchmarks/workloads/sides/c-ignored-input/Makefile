app: main.c
	$(CC) -O2 -o $@ $<
