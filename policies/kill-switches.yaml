# Tried before every other layer, in every phase.
version: 1

rules:
  - id: env-disabled
    description: SKIM_DISABLED=1 in the environment.
    phase: &every-phase [call, result, aged]
    when: { '==': [{ var: env.SKIM_DISABLED }, '1'] }
    action: allow

  - id: inside-worker
    description: SKIM_ACTIVE=1, which skim sets for its own worker.
    phase: *every-phase
    when: { '==': [{ var: env.SKIM_ACTIVE }, '1'] }
    action: allow

  - id: disabled
    description: The `disabled` setting, which `skim off` sets.
    phase: *every-phase
    when: { var: settings.disabled }
    action: allow

  - id: invalid-model
    description: The worker's model is empty, or is no name of a Claude model at any provider.
    phase: *every-phase
    when:
      '!':
        matches:
          - { var: settings.model }
          - '^(?:haiku|sonnet|opus|(?:[\w.-]+[./])?claude-[\w.:@-]+|arn:aws[\w:/.-]+)(?:\[\w+\])?$'
    action: allow

  - id: passthrough
    description: The call names a file that is never digested.
    phase: *every-phase
    when:
      or:
        - globs: [{ var: paths }, { var: settings.passthrough_globs }]
        - globs: [{ var: paths }, '~/.claude/**']
    action: allow

  - id: opted-out
    description: The command starts with SKIM_DISABLED=1.
    phase: *every-phase
    tool: Bash
    when: { '==': [{ var: command.env.SKIM_DISABLED }, '1'] }
    action: allow

tests:
  - name: a command that opts out
    call: { command: cd app && SKIM_DISABLED=1 ./build, output: 'step {n} of the build', repeat: 900 }
    expect: { rule: opted-out }
  - name: SKIM_DISABLED=1 lets a flood through
    call: { command: ./build, output: 'step {n} of the build', repeat: 900, env: { SKIM_DISABLED: '1' } }
    expect: { rule: env-disabled, action: allow }
  - name: SKIM_DISABLED=0 does not
    call: { command: ./build, output: 'step {n} of the build', repeat: 900, env: { SKIM_DISABLED: '0' } }
    expect: { action: digest }
  - name: nothing is digested inside the worker
    call: { command: ./build, output: 'step {n} of the build', repeat: 900, env: { SKIM_ACTIVE: '1' } }
    expect: { action: allow }
  - name: the disabled setting
    call: { command: ./build, output: 'step {n} of the build', repeat: 900 }
    settings: { disabled: true }
    expect: { rule: disabled }
  - name: an empty model
    call: { command: ./build, output: 'step {n} of the build', repeat: 900 }
    settings: { model: '' }
    expect: { rule: invalid-model }
  - name: a model that is an option
    call: { command: ./build, output: 'step {n} of the build', repeat: 900 }
    settings: { model: --help }
    expect: { rule: invalid-model }
  - name: a model on Bedrock is valid
    call: { command: ./build, output: 'step {n} of the build', repeat: 900 }
    settings: { model: 'us.anthropic.claude-haiku-4-5-20251001-v1:0' }
    expect: { action: digest }
  - name: Markdown passes, in any letter case
    call: { path: docs/GUIDE.MD, output: '## Section {n} of the guide', repeat: 900 }
    expect: { rule: passthrough }
  - name: also when it is printed from another folder
    call: { command: cd docs && cat guide.md, output: '## Section {n} of the guide', repeat: 900 }
    expect: { rule: passthrough }
  - name: go.mod passes
    call: { path: api/go.mod, output: 'require example.com/m{n} v1.0.0', repeat: 900 }
    expect: { rule: passthrough }
  - name: cargo.mod is not go.mod
    call: { path: cargo.mod, output: 'require example.com/m v1.0.0' }
    expect: { rule: small-result }
  - name: the user's Claude folder passes
    call: { path: ~/.claude/hooks/check.py, output: 'def check_{n}(): pass', repeat: 900 }
    expect: { rule: passthrough }
