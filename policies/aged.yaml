# Which old results are retired, and which stay.
version: 1

rules:
  - id: aged-small
    description: Hardly longer than the lines that would replace it. A result that is already retired ends here.
    phase: aged
    when: { '<=': [{ var: result.chars }, { var: settings.retire_min_chars }] }
    action: allow

  - id: aged-not-now
    description: History changes only on /skim compact. The thrifty preset replaces this rule.
    phase: aged
    when: { '!': { var: batch.asked } }
    action: allow

  - id: aged-recent
    phase: aged
    when: { '<': [{ var: aged.turns }, { var: settings.retire_after_turns }] }
    action: allow

  - id: aged-attached
    description: Claude Code would delete something with it, such as a nested CLAUDE.md or a prompt typed meanwhile.
    phase: aged
    when:
      some:
        - { var: aged.attached }
        - '!':
            matches:
              - { var: '' }
              # These are sent again and again, and an old one is out of date.
              - - '^(?:<system-reminder>\s*)?<total_tokens>[^<]*</total_tokens>\s*(?:</system-reminder>)?$'
                - "^<system-reminder>\\s*The (?:task tools haven't|TodoWrite tool hasn't) been used recently"
                - "^(?:<system-reminder>\\s*)?The user hasn't heard from you in a while"
    action: allow

  - id: aged-left-alone
    description: Credential files are not copied, and SKIM_DISABLED=1 on a command holds for good.
    phase: aged
    when: { or: [{ var: credential }, { '==': [{ var: command.env.SKIM_DISABLED }, '1'] }] }
    action: allow

  - id: aged-refusal
    description: An error with no exit code may be a refusal, with the user's reasons in it.
    phase: aged
    when: { and: [{ var: result.failed }, { '!': { var: result.exitCode } }] }
    action: allow

  - id: aged-unfixed
    description: The latest run of a command that failed.
    phase: aged
    when: { and: [{ var: result.failed }, { '!': { var: aged.superseded } }] }
    action: allow

  - id: aged-unfixed-in-pipe
    description: The same, where a pipe or a later command hid the exit code.
    phase: aged
    tool: Bash
    when:
      and:
        - { '!': { var: aged.superseded } }
        - or: [{ var: command.narrowed }, { var: command.compound }]
    output: '^(?: *--- )?FAIL(?:ED)?\b|^.{0,40}\b[1-9]\d{0,6} (?:failed|failing)\b|^(?:panic|error(?:\[\w+\])?): '
    action: allow

  - id: aged-in-hand
    description: The latest view of a file that is being edited.
    phase: aged
    when:
      and:
        - { '<': [{ var: aged.turnsSinceEdit }, { var: settings.retire_editing_turns }] }
        - { '!': { var: aged.superseded } }
    action: allow

  - id: aged-command
    description: A command's last line is often its verdict.
    phase: aged
    tool: Bash
    when: { '!': { var: paths } }
    action: digest
    steps: [{ retire: { lastLine: 100 } }]

  - id: aged-result
    description: Other tools' results stay, since they may be instructions (skills, plans, a subagent's report).
    phase: aged
    tool: [Bash, Read, Grep, Glob, WebFetch, WebSearch, mcp__*]
    action: digest
    steps: [retire]

tests:
  - name: an old command becomes one line, with its last
    call: &old
      phase: aged
      command: ./build
      output: 'step {n} of the build'
      repeat: 100
      facts: &asked { batch.asked: true, aged.turns: 40 }
    expect:
      rule: aged-command
      keeps: ['[… 100 lines of old Bash output; the last: step 100 of the build]', 'skim: all 100 lines in']
      maxChars: 200
  - name: not unless the user asks
    call: { <<: *old, facts: { aged.turns: 40, batch.cacheExpired: true } }
    expect: { rule: aged-not-now }
  - name: a small result
    call: { <<: *old, repeat: 10 }
    expect: { rule: aged-small }
  - name: a recent result
    call: { <<: *old, facts: { <<: *asked, aged.turns: 2 } }
    expect: { rule: aged-recent }
  - name: a result that carries a nested CLAUDE.md
    call: { <<: *old, facts: { <<: *asked, aged.attached: ['<system-reminder>Contents of api/CLAUDE.md'] } }
    expect: { rule: aged-attached }
  - name: an old count of tokens does not keep it
    call:
      <<: *old
      facts:
        <<: *asked
        aged.attached: ["<system-reminder>\n<total_tokens>9000 tokens left</total_tokens>\n</system-reminder>"]
    expect: { action: digest }
  - name: a credential file
    call: { <<: *old, command: cat .env }
    expect: { rule: aged-left-alone }
  - name: a passthrough path
    call: { <<: *old, command: cat README.md }
    expect: { rule: passthrough }
  - name: a refusal
    call: { <<: *old, tool: WebFetch, exitCode: 1, facts: { <<: *asked, aged.superseded: true } }
    expect: { rule: aged-refusal }
  - name: a failure that is not fixed
    call: { <<: *old, exitCode: 2 }
    expect: { rule: aged-unfixed }
  - name: a failure behind a pipe
    call: { <<: *old, command: go test ./... | tail -100, output: '--- FAIL: TestRate{n} (0.00s)' }
    expect: { rule: aged-unfixed-in-pipe }
  - name: a failure that has been run again goes, and still reads as one
    call: { <<: *old, exitCode: 2, facts: { <<: *asked, aged.superseded: true } }
    expect: { action: digest, keeps: [Exit code 2] }
  - name: a file that is being edited
    call: { <<: *old, command: cat src/app.ts, facts: { <<: *asked, aged.turnsSinceEdit: 3 } }
    expect: { rule: aged-in-hand }
  - name: an earlier view of that file
    call:
      <<: *old
      command: cat src/app.ts
      facts: { <<: *asked, aged.turnsSinceEdit: 3, aged.superseded: true }
    expect: { rule: aged-result, drops: [step 100] }
  - name: a subagent's report
    call: { <<: *old, tool: Agent }
    expect: { rule: null, action: allow }
