# What is left alone, before any filter is tried.
version: 1

rules:
  - id: small-result
    description: Too small for a digest to pay.
    when: { '<=': [{ var: result.chars }, { var: settings.min_chars }] }
    action: allow

  - id: own-command
    description: Output that skim has already made.
    tool: Bash
    when: { some: [{ var: command.programs }, { in: [{ var: '' }, [skim, slim]] }] }
    action: allow

  - id: saved-original
    description: The agent has gone back for an original.
    when:
      matches:
        - merge: [{ var: paths }, { var: command.text }]
        - ['\bskim-\w+\.txt\b', '[/\\]tool-results[/\\]']
    action: allow

  - id: repeated-call
    description: The agent insists, by reading a file again or repeating a call right after its digest.
    when: { var: history.repeated }
    action: allow

  - id: credential-file
    description: Keys, tokens and .env files are neither digested nor copied.
    when: { var: credential }
    action: allow

  - id: narrowed-output
    description: The agent chose these lines with head, tail, grep or sed -n, and they are no flood.
    tool: Bash
    when:
      and:
        - { var: command.narrowed }
        - { '!': { var: result.cut } }
        - { '<=': [{ var: result.chars }, { var: settings.narrowed_max_chars }] }
    action: allow

  - id: sed-range
    description: Lines asked for by number pass whenever the host shows them all.
    tool: Bash
    command: sed -n
    when: { '!': { var: result.cut } }
    action: allow

tests:
  - name: a small result
    call: { command: ls, output: 'file-{n}.txt', repeat: 20 }
    expect: { rule: small-result }
  - name: skim run, from a path with spaces
    call: { command: "'/opt/my tools/skim' run -- npm test", output: 'step {n} of the build', repeat: 900 }
    expect: { rule: own-command }
  - name: a pipe into slim
    call: { command: ./build 2>&1 | slim, output: 'step {n} of the build', repeat: 900 }
    expect: { rule: own-command }
  - name: a saved original
    call: { command: cat /data/runs/skim-k3j2h1aa.txt, output: 'step {n} of the build', repeat: 900 }
    expect: { rule: saved-original }
  - name: a repeat
    call: { command: ./build, output: 'step {n} of the build', repeat: 900, facts: { history.repeated: true } }
    expect: { rule: repeated-call }
  - name: a .env file
    call: { path: .env.production, output: 'KEY_{n}=0123456789abcdef', repeat: 900 }
    expect: { rule: credential-file }
  - name: output narrowed by tail
    call: { command: ./build 2>&1 | tail -200, output: 'step {n} of the build', repeat: 200 }
    expect: { rule: narrowed-output }
  - name: narrowed output that is still a flood
    call: { command: ./build | grep step, output: 'step {n} of the build', repeat: 1200 }
    expect: { action: digest }
  - name: a long range
    call: { command: "sed -n '1,900p' src/app.ts", output: 'export const value{n} = {n};', repeat: 900 }
    expect: { rule: sed-range }
