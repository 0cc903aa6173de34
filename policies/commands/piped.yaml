# A bare `cmd | skim` names no command. These know output by how it starts: `(?<![^])` is the start of the text.
# They would be too eager for a command that is known, since a compiler's findings look much like a search's.
version: 1
rules:
  - id: piped-search
    description: Groups the matches of a wide search by file.
    tool: Bash
    when:
      and:
        - &unnamed { '==': [{ var: command.text }, ''] }
        - { '>': [{ var: result.matches }, { var: settings.grep_max_matches }] }
    orOutput: '(?<![^])(?:(?![^\s:]*\.log:)[^\s:]*[./][A-Za-z][\w-]*:\d+:(?!\d+:| (?:[Ee]rror|[Ww]arning|note)\b).*\r?\n){12}'
    action: digest
    steps: [clusters, general]

  - id: piped-listing
    description: Groups paths by directory, and says what the rows of a long listing share once.
    tool: Bash
    when: *unnamed
    orOutput:
      - '(?<![^])(?:[\w.@+~-]+\r?\n){0,40}[\w.@+~-]*/(?:[\w./@+~-]*\r?\n){12}'
      - '(?<![^])total \S+\r?\n[-dl][-rwxsStT]{9}'
    action: digest
    steps: [listing, general]

tests:
  - name: a search
    call: { command: '', output: "src/api/user{n}.ts:12:  const total = priceOf(cart, { round: 'up' });", repeat: 200 }
    expect: { rule: piped-search, action: digest, keeps: [user1.ts, user200.ts] }
  - name: a compiler's findings are no search
    call: { command: '', output: "src/api/user{n}.c:12:5: error: 'total' undeclared here", repeat: 90 }
    expect: { keeps: ["'total' undeclared here"], rule: c-build }
  - name: nor are the times of a log
    call: { command: '', output: '2026-03-01T10:12:{n} the worker has finished one more job', repeat: 90 }
    expect: { rule: long-output }
  - name: paths
    call: { command: '', output: 'packages/billing/src/components/Invoice{n}.tsx', repeat: 90 }
    expect: { rule: piped-listing, action: digest, keeps: [Invoice1.tsx], maxChars: 2000 }
  - name: a history
    call:
      command: ''
      repeat: 60
      output: |
        commit {n}a4f09c2d1e7b3a5968c0d2e4f6a8b0c1d3e5f7
        Author: Dev <dev@example.com>
        Date:   Mon Mar 2 10:00:00 2026 +0000

            Change number {n}

    expect: { rule: git-log, keeps: [Change number 30] }
  - name: a patch keeps its hunks
    call:
      command: ''
      repeat: 60
      output: |
        diff --git a/src/m{n}.py b/src/m{n}.py
        --- a/src/m{n}.py
        +++ b/src/m{n}.py
        @@ -1 +1 @@
        -limit = {n}
        +limit = {n} * 2
    expect: { rule: diff, keeps: ["-limit = 30\n+limit = 30 * 2"] }
