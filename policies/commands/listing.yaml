version: 1
rules:
  - id: find
    description: Groups the paths that a file finder prints by directory.
    tool: Bash
    command: [find, gfind, bfs, fd, fdfind, locate, plocate, mdfind]
    # With these options the output is another command's, or in a form of the user's own.
    args: '^(?!(.* )?(-exec(dir)?|-ok|-printf|-[xX]|--exec(-batch)?|--format) )'
    action: digest
    steps: [listing, general]

  - id: ls
    description: Groups names by directory, and says the usual mode, owner and date of a long listing once.
    tool: Bash
    command: [ls, gls, tree]
    action: digest
    steps: [listing, general]

  - id: du
    description: Gives the biggest entries, biggest first.
    tool: Bash
    command: du
    action: digest
    steps: [listing, general]

  - id: glob-tool
    description: Groups the Glob tool's paths by directory.
    tool: Glob
    action: digest
    steps: [listing]

tests:
  - name: names every file that find printed
    call: { command: find src out -type f, output: ./fixtures/find.files.txt }
    expect: { rule: find, action: digest, keeps: [155 entries, 'out/users/assets/: ', chunk-30.js, money.js], maxChars: 2400 }
  - name: reads fd, which lists directories too
    call: { command: fdfind . src out, output: ./fixtures/fd.files.txt }
    expect: { rule: find, action: digest, keeps: ['src/users/: ', video.bin], maxChars: 2400 }
  - name: leaves what find -exec prints to the general rule
    call: { command: 'find src -name "*.js" -exec grep -Hn formatPrice {} +', output: ./fixtures/grep.wide.txt }
    expect: { rule: long-output }
  - name: keeps the sizes of ls -lR
    call: { command: ls -lR src, output: ./fixtures/ls.long.txt }
    settings: { min_chars: 0 }
    expect: { rule: ls, action: digest, keeps: [money.js(75), '-rw-r--r--'], maxChars: 1100 }
  - name: turns the drawing of tree into rows, and keeps its totals
    call: { command: tree src out, output: ./fixtures/tree.txt }
    expect: { rule: ls, action: digest, keeps: ['out/users/assets/: ', 155 files], drops: [├──], maxChars: 2400 }
  - name: puts the biggest entries of du first
    call: { command: du -ah src out, output: ./fixtures/du.txt }
    expect: { rule: du, action: digest, keeps: ["2.9M\tout/users/assets/video.bin", none bigger] }
  - name: groups the paths of the Glob tool
    call: { tool: Glob, input: { pattern: '**/*' }, output: ./fixtures/find.files.txt }
    expect: { rule: glob-tool, action: digest, keeps: [video.bin], maxChars: 2400 }
