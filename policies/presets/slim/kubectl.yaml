version: 1

rules:
  - id: slim-kubectl
    description: Cuts a dump of Kubernetes objects down to their shape, names and bad states.
    tool: Bash
    command: [kubectl, oc, kustomize, helm]
    # Only at the start of the text, so that a page which quotes a manifest is not taken for one.
    orOutput: '(?<![^])(?:(?:---|#.*|Warning: .*)?\r?\n){0,10}apiVersion: '
    output: '^apiVersion: \S+\r?$'
    when: { '>': [{ var: result.lines }, 60] }
    action: digest
    steps:
      - data: { chars: 2000, minChars: 0, proseChars: 0 }
      # For a dump that does not parse, such as one that was cut short.
      - clean
      - clamp: { over: 60, head: 30, tail: 10 }

tests:
  - name: a list of pods, known by its text alone
    call: { command: '', output: ../../commands/fixtures/kubectl-get-yaml.txt }
    expect: { rule: slim-kubectl, action: digest, keeps: [mailer-845955b46b-wpqwx], maxChars: 2200 }
  - name: a table is left to the default
    call: { command: kubectl get pods, output: 'web-{n}   1/1   Running   0   4d', repeat: 100 }
    expect: { rule: slim-default, keeps: [web-50] }
