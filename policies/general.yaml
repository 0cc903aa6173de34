# For commands that no filter knows, and for lines that run several.
version: 1

rules:
  - id: long-output
    description: The general digester, for output that is long, or of middling length from a noisy command.
    tool: Bash
    when:
      or:
        - { '>': [{ var: result.chars }, { '*': [2, { var: settings.min_chars }] }] }
        - matches: [{ var: command.text }, { var: settings.bash_noisy_patterns }]
    action: digest
    steps: [data, general]

tests:
  - name: folds a flood
    call: { command: ./build, exitCode: 2, output: 'step {n} of the build', repeat: 900 }
    expect: { rule: long-output, action: digest, keeps: [Exit code 2], maxChars: 600 }
  - name: a line of several commands gets no command's filter
    call: { command: 'grep -rn x src; echo ---; ./build', output: 'step {n} of the build', repeat: 900 }
    expect: { rule: long-output }
  - name: middling output passes
    call: { command: ./build, output: 'step {n} of the build', repeat: 150 }
    expect: { rule: null, action: allow }
  - name: unless the command is a noisy one
    call: { command: 'echo start; npm run test', output: 'step {n} of the build', repeat: 150 }
    expect: { rule: long-output, action: digest }
