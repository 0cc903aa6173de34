# Captured from ansible-core 2.14 with local connections.
version: 1
rules:
  - id: ansible-playbook
    description: Drops tasks that changed nothing, and keeps changes, messages, failures and the recap.
    tool: Bash
    command: [ansible-playbook]
    action: digest
    steps:
      - clean
      - keep: { lines: '^PLAY RECAP', until: '^$' }
      - drop: { lines: '^TASK \[', until: '^$', unless: '^(?!TASK \[|(?:ok|skipping): \[[^\]]+\](?: => \(item=.*\))?$)', as: lines of ok and skipped results }
      - drop: { lines: '^(?:ok|skipping): \[[^\]]+\](?: => \(item=.*\))?$', as: lines of ok and skipped results }
      - keep: { lines: '^(?:fatal|failed): ', before: 1 }
      - fit: { chars: 6000, width: 1000 }

tests:
  - name: keeps the host that failed, what changed and a debug message
    call: { command: ansible-playbook -i hosts site.yml, exitCode: 2, output: ./fixtures/ansible-playbook.txt }
    expect:
      rule: ansible-playbook
      keeps: ['TASK [Validate the config]', 'fatal: [web4]', unknown directive gzipp, 'changed: [web5]', release 4.2.0, failed=1]
      drops: [Red Hat, 'skipping:']
      maxChars: 1900
