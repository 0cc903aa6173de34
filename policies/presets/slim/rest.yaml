# Files go by name, and this one matches everything: a new plugin's name must sort before it.
version: 1

settings:
  always_clean: true
  min_saving: 0

rules:
  - id: slim-wide
    description: A clamp counts lines, so output with a huge line also gets a budget of characters.
    tool: Bash
    output: '^.{10000}'
    action: digest
    steps: [clean, clamp, { fit: { chars: 10000 } }]

  - id: slim-default
    description: Cleans all output, and past 250 lines keeps 60 from the head, 30 from the tail and the errors between.
    tool: Bash
    action: digest
    steps: [clean, { clamp: { over: 250, head: 60, tail: 30 } }]

tests:
  - name: cleaning needs no closing line
    call: { command: '', output: "\e[1mone\e[0m  \n\n\n\ntwo\ntwo\ntwo\n" }
    expect: { rule: slim-default, keeps: ["one\n\ntwo\n[… 2 identical]"], drops: ['[skim'] }
  - name: 250 lines stay
    call: { command: ./build, output: 'step {n} of the build', repeat: 250 }
    expect: { keeps: [step 125 of], drops: [elided, '[skim'] }
  - name: 251 are clamped
    call: { command: ./build, output: 'step {n} of the build', repeat: 251 }
    expect: { keeps: ["step 60 of the build\n... (161 lines elided by slim)\nstep 222 of", '[skim: all 251 lines'] }
