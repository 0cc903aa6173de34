version: 1
rules:
  # A whole document, and a selection that is still a flood, go on to the general rule, which gives their shape.
  - id: data-selection
    description: What the agent picked out of a document with a query is wanted whole.
    tool: Bash
    command: [jq, gojq, jaq, yq, xq, tomlq, dasel, xmllint --xpath]
    # Any query but `.`; a lone file name is no query.
    args: '^(?!(.* )?\.( |$)|(-\S+ )*([\w~/][\w./-]*\.\w+)?$)'
    when: { '<=': [{ var: result.chars }, 12000] }
    action: allow

  - id: short-file
    description: A short file of source or settings is read to be edited, so `cat` shows its text, as Read does.
    tool: Bash
    command: cat
    when:
      and:
        - { '!': { in: [{ var: file.extension }, ['', log, txt, out, err, diff, patch, jsonl, ndjson]] } }
        - { '<=': [{ var: file.lines }, { var: settings.read_max_lines }] }
        # Longer lines than these were not written by hand.
        - { '<=': [{ var: result.chars }, { max: [12000, { '*': [120, { var: file.lines }] }] }] }
        - { '!': { var: result.cut } }
    action: allow

tests:
  - name: passes a short configuration file
    call: { command: cat ci.yml, output: "job{n}:\n  script: ./run --shard {n} --retries 2 --verbose", repeat: 100 }
    expect: { rule: short-file, action: allow }
  - name: and short source, however alike its lines
    call: { command: cat seed.sql, output: "INSERT INTO rates (id, region, amount) VALUES ({n}, 'north', 100);", repeat: 290 }
    expect: { rule: short-file, action: allow }
  - name: but not a log
    call: { command: cat run.log, output: '10:00:00 INFO finished job {n} of the nightly import', repeat: 290 }
    expect: { action: digest }
  - name: passes a selection
    call: { command: "jq '.orders[] | {id, state}' orders.json", output: ./fixtures/jq.orders.txt }
    expect: { rule: data-selection, action: allow }
  - name: finds the one failed order in a whole JSON document
    call: { command: jq . orders.json, output: ./fixtures/jq.orders.txt }
    expect:
      rule: long-output
      action: digest
      keeps: ['total: 120', 'orders: 120 items', '"o-583"', card expired]
  - name: finds it in YAML
    call: { command: yq -y . orders.json, output: ./fixtures/yq.orders.txt }
    expect: { rule: long-output, action: digest, keeps: ['orders: 120 items', o-583, card expired] }
  - name: finds it in the output of a program with no rule
    call: { command: ./export-orders --json, output: ./fixtures/jq.orders.txt }
    expect: { rule: long-output, action: digest, keeps: ['"o-583"', card expired] }
