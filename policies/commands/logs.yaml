# Captured from strace 6.1, nginx 1.22 and journalctl 252 (reading a journal made for the purpose).
# Not run: dmesg (its fixture is written from the known format), docker logs and kubectl logs, which print such logs as these.
version: 1
rules:
  - id: strace
    description: Drops start-up and bookkeeping that succeeded, and keeps how the process ended.
    tool: Bash
    command: [strace]
    # With a filter the agent has chosen the calls that it wants.
    args: '^(?!(?:.* )?(?:-e|--trace))'
    action: digest
    steps:
      - clean
      - keep: { lines: '^(?:\[pid +\d+\] )?(?:\+\+\+ |--- SIG(?!CHLD))' }
      - drop:
          lines: '^(?:\[pid +\d+\] )?(?:mmap|munmap|mprotect|brk|rt_sig\w+|close|lseek|fcntl|futex|fstat|newfstatat|getdents64|arch_prctl|set_tid_address|set_robust_list|rseq|prlimit64|getrandom)\('
          unless: ' = -1 '
          as: bookkeeping calls
      - drop:
          lines: '"/(?:usr/(?:lib|share)/locale/|etc/ld\.so\.)|"\\177ELF|\.so[.\d]*", O_RDONLY\|O_CLOEXEC\) = \d'
          as: calls that load libraries and locales
      - general

tests:
  - name: strace keeps the file that was missing
    call: { command: strace python3 main.py, exitCode: 1, output: ./fixtures/strace.txt }
    expect: { rule: strace, keeps: ['"/etc/shop/settings.json", O_RDONLY|O_CLOEXEC) = -1 ENOENT', exited with 1], drops: [mprotect, libz.so, locale-archive] }
  - name: journalctl needs no rule
    call: { command: journalctl -u shop-api --no-pager, output: ./fixtures/journalctl.txt }
    expect: { rule: long-output, keeps: [Killed process 812, status=9/KILL, restart counter is at 3], maxChars: 1200 }
  - name: dmesg needs no rule
    call: { command: dmesg, output: ./fixtures/dmesg.txt }
    expect: { rule: long-output, keeps: [EXT4-fs error (device sdb1)], maxChars: 1200 }
  - name: a server's log needs no rule
    call: { command: kubectl logs deploy/web, output: ./fixtures/nginx-log.txt }
    expect: { rule: long-output, keeps: [Connection refused, '/pay/9921 HTTP/1.1" 502'], maxChars: 1500 }
