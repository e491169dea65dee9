#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

static const long steps = 2000000;

int main(int argc, char **argv) {
    struct stat about;
    int input = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    if (input < 0 || fstat(input, &about) != 0 || about.st_size < steps) return 1;
    const unsigned char *bytes = mmap(NULL, about.st_size, PROT_READ, MAP_PRIVATE, input, 0);
    if (bytes == MAP_FAILED) return 1;
    unsigned long hash = 0;
    for (long i = 0; i < about.st_size; i += 64) hash += bytes[i];
    for (long i = 0; i < steps; i++) hash = (hash ^ bytes[i]) * 1099511628211;
    printf("%lx\n", hash);
}
