// Runs a program under a mock of a judge's limits, and then prints its peak address space in KB to stderr.
//
//     sandbox STACK_MB ADDRESS_SPACE_MB DATA_MB FILTER PLACES PROGRAM [ARGUMENT...]
//
// A size of 0 is no limit. FILTER is `any`, `refuse-threads`, `kill-threads` or `short-list`, and PLACES is `random` or
// `fixed`. The exit code is the program's, or 128 plus its signal.

#define _GNU_SOURCE
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const int BROKEN = 99;

static const int THREAD_CALLS[] = {SYS_clone, SYS_clone3};

// What QDUOJ lets a C++ program call.
static const int SHORT_LIST[] = {
    SYS_execve, SYS_exit_group, SYS_brk, SYS_mmap, SYS_mprotect, SYS_munmap, SYS_futex, SYS_prlimit64,
    SYS_openat, SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek,
    SYS_fstat, SYS_newfstatat, SYS_faccessat, SYS_clock_gettime, SYS_getrandom,
    SYS_rseq, SYS_set_robust_list, SYS_set_tid_address,
#ifdef __x86_64__
    SYS_access, SYS_arch_prctl, SYS_open, SYS_readlink,
#endif
};

static void require(int holds, const char *what) {
    if (holds) return;
    perror(what);
    exit(BROKEN);
}

static void set_limit(int resource, rlim_t bytes) {
    struct rlimit both = {bytes, bytes};
    require(setrlimit(resource, &both) == 0, "setrlimit");
}

static rlim_t bytes_of(const char *megabytes) { return atol(megabytes) ? (rlim_t)atol(megabytes) << 20 : RLIM_INFINITY; }

static void set_filter(const int *calls, size_t count, unsigned if_listed, unsigned otherwise) {
    struct sock_filter steps[2 * COUNT(SHORT_LIST) + 2];
    struct sock_fprog program = {0, steps};
    steps[program.len++] = (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr));
    for (size_t at = 0; at < count; at++) {
        steps[program.len++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, calls[at], 0, 1);
        steps[program.len++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, if_listed);
    }
    steps[program.len++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, otherwise);
    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "no new privileges");
    require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0, "seccomp");
}

// RLIMIT_NPROC does not bind root, so a filter stands in for it.
static void become_program(char **words) {
    const char *filter = words[4];
    require(ptrace(PTRACE_TRACEME, 0, 0, 0) == 0, "ptrace");
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_CPU, 60);
    set_limit(RLIMIT_STACK, bytes_of(words[1]));
    set_limit(RLIMIT_AS, bytes_of(words[2]));
    set_limit(RLIMIT_DATA, bytes_of(words[3]));
    if (!strcmp(words[5], "fixed")) require(personality(ADDR_NO_RANDOMIZE) != -1, "personality");
    if (!strcmp(filter, "refuse-threads"))
        set_filter(THREAD_CALLS, COUNT(THREAD_CALLS), SECCOMP_RET_ERRNO | EAGAIN, SECCOMP_RET_ALLOW);
    if (!strcmp(filter, "kill-threads"))
        set_filter(THREAD_CALLS, COUNT(THREAD_CALLS), SECCOMP_RET_KILL_PROCESS, SECCOMP_RET_ALLOW);
    if (!strcmp(filter, "short-list"))
        set_filter(SHORT_LIST, COUNT(SHORT_LIST), SECCOMP_RET_ALLOW, SECCOMP_RET_KILL_PROCESS);
    require(execv(words[6], words + 6) == 0, words[6]);
}

static long peak_kilobytes(pid_t child) {
    char line[256];
    long peak = 0;
    sprintf(line, "/proc/%d/status", child);
    FILE *status = fopen(line, "r");
    require(status != NULL, line);
    while (fgets(line, sizeof line, status)) sscanf(line, "VmPeak: %ld", &peak);
    fclose(status);
    return peak;
}

// The child is traced only so that it stops before it exits, while its peak can still be read.
int main(int count, char **words) {
    require(count > 6, "arguments");
    pid_t child = fork();
    if (child == 0) become_program(words);
    int status;
    long peak = 0;
    while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
        if (status >> 16 == PTRACE_EVENT_EXIT) peak = peak_kilobytes(child);
        ptrace(PTRACE_SETOPTIONS, child, 0, PTRACE_O_TRACEEXIT | PTRACE_O_EXITKILL);
        ptrace(PTRACE_CONT, child, 0, WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status));
    }
    fprintf(stderr, "\n%ld\n", peak);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
