# Retires old results unasked, and digests big MCP and web results.
version: 1

rules:
  - id: aged-not-now
    description: Waits until enough can be freed, and the cache has expired anyway or the rewrite soon pays back.
    phase: aged
    when:
      '!':
        or:
          - { var: batch.asked }
          - and:
              - { '>=': [{ var: batch.freedTokens }, { var: settings.retire_min_tokens }] }
              - or:
                  - { var: batch.cacheExpired }
                  - { '<=': [{ var: batch.paybackTurns }, { var: settings.retire_payback_turns }] }
    action: allow

  - id: big-remote-result
    description: The shape of data, or the gist of text, from an MCP server or the web.
    tool: [mcp__*, WebFetch, WebSearch]
    when:
      and:
        - { '>': [{ var: result.chars }, { '*': [5, { var: settings.min_chars }] }] }
        - { var: cost.pays }
        - { '!': { or: [{ var: history.repeated }, { var: result.failed }, { var: credential }] } }
    action: digest
    steps: [data, general]

tests:
  - name: waits while the cache is warm and the payback is far off
    call: &old
      phase: aged
      command: ./build
      output: 'step {n} of the build'
      repeat: 100
      facts: &warm { aged.turns: 40, batch.freedTokens: 30000, batch.paybackTurns: 200 }
    expect: { rule: aged-not-now }
  - name: retires when the cache has expired anyway
    call: { <<: *old, facts: { <<: *warm, batch.cacheExpired: true } }
    expect: { action: digest }
  - name: retires when the rewrite soon pays back
    call: { <<: *old, facts: { <<: *warm, batch.paybackTurns: 8 } }
    expect: { action: digest }
  - name: but not for a few tokens
    call: { <<: *old, facts: { <<: *warm, batch.cacheExpired: true, batch.freedTokens: 500 } }
    expect: { rule: aged-not-now }
  - name: retires when asked, whatever it costs
    call: { <<: *old, facts: { <<: *warm, batch.asked: true } }
    expect: { action: digest }
  - name: what stays when asked stays here too
    call: { <<: *old, exitCode: 1, facts: { <<: *warm, batch.cacheExpired: true } }
    expect: { rule: aged-unfixed }
  - name: a big MCP result
    call: &remote
      tool: mcp__tracker__list_issues
      output: '{"id":{n},"state":"open","title":"Invoice {n} is rounded twice","labels":["billing"]}'
      repeat: 400
    expect: { rule: big-remote-result, action: digest, keeps: [title], maxChars: 5000 }
  - name: unless the agent insists
    call: { <<: *remote, facts: { history.repeated: true } }
    expect: { action: allow }
  - name: a middling one passes
    call: { <<: *remote, repeat: 60 }
    expect: { action: allow }
