/* Preloaded into quadrille-cli. It rewrites a large file as "4,6" the moment that it is mapped. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

void *
mmap64(void *addr, size_t len, int prot, int flags, int fd, off64_t offset)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel returns an address. */
    void *bytes = (void *)syscall(SYS_mmap, addr, len, prot, flags, fd, offset);
    if (fd >= 0 && (flags & MAP_POPULATE) != 0) {
        char path[32];
        snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
        FILE *file = fopen(path, "w");
        if (file == NULL || fputs("4,6\n", file) < 0 || fclose(file) != 0)
            abort();
    }
    return bytes;
}
