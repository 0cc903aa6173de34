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

  - id: config-file
    description: A short hand-written data file is read to be edited, so `cat` shows its text and not its shape.
    tool: Bash
    command: cat
    when:
      and:
        - { in: [{ var: file.extension }, [json, yaml, yml, xml, html, htm]] }
        - { '<=': [{ var: file.lines }, { var: settings.read_max_lines }] }
        - { '<=': [{ var: result.chars }, 12000] }
    action: allow

tests:
  - name: passes a short configuration file
    call: { command: cat ci.yml, output: "job{n}:\n  script: ./run --shard {n} --retries 2 --verbose", repeat: 100 }
    expect: { rule: config-file, action: allow }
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
