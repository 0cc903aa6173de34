version: 1
rules:
  - id: search-names
    description: Groups the files that a search names or counts by directory.
    tool: Bash
    command: &searchers [grep, egrep, fgrep, ggrep, zgrep, rg, git grep, ag, ack]
    args: '(^| )(-[a-zA-Z]{0,6}[lLc][a-zA-Z]{0,6}|--files(-with(out)?-match(es)?)?|--count(-matches)?|--name-only)( |$)'
    output: '^(?:\S+(?:\r?\n|$)){3}'
    action: digest
    steps: [listing, general]

  - id: grep-tool-names
    description: Groups the files that the Grep tool names or counts by directory.
    tool: Grep
    when: { '!': { '==': [{ var: input.output_mode }, content] } }
    action: digest
    steps: [listing]

  - id: search-of-logs
    description: Folds the lines of a wide search of log files, where the rare line matters and its number does not.
    tool: Bash
    command: *searchers
    args: '\.(log|jsonl|ndjson)(\.\d+)?(\.gz)?$|(^| )/var/log/'
    when: &wide { '>': [{ var: result.matches }, { var: settings.grep_max_matches }] }
    action: digest
    steps: [data, general]

  - id: wide-search
    description: Groups the matches of a wide search by file, definitions first, with every path and line number that fits.
    tool: Bash
    command: *searchers
    when: &wideOrFlood
      or: [*wide, { '>': [{ var: result.chars }, 30000] }]
    action: digest
    steps: [clusters, data, general]

  - id: grep-tool
    description: Groups the matches of a wide search by the Grep tool, as wide-search does.
    tool: Grep
    when: *wideOrFlood
    action: digest
    steps: [clusters, general]

  - id: grep-tool-context
    description: Keeps every line of a long search with context, and says each path once.
    tool: Grep
    when:
      and:
        - or: [{ var: input.-A }, { var: input.-B }, { var: input.-C }, { var: input.context }]
        - { '>': [{ var: result.lines }, { var: settings.grep_max_matches }] }
    action: digest
    steps: [{ clusters: { contextChars: 30000 } }]

  - id: search-long-lines
    description: Cuts the very long lines of a narrow search, such as those of minified files, around the match.
    tool: Bash
    command: *searchers
    when: { '>': [{ var: result.chars }, 10000] }
    output: '^.{2000}'
    action: digest
    steps: [{ clusters: { contextChars: 4000, width: 300, chars: 6000 } }, data, general]

  - id: narrow-search
    description: A search with few matches is wanted whole, with its context.
    tool: Bash
    command: *searchers
    action: allow

tests:
  - name: gives the definition first, and every file of a wide grep
    call: { command: grep -rn formatPrice src, output: ./fixtures/grep.wide.txt }
    expect:
      rule: wide-search
      action: digest
      keeps: ["97 matches in 33 files\nsrc/money.js\n 1: export function formatPrice(cents) {", src/users/sync.js, src/billing/audit.js]
      maxChars: 3300
  - name: reads ripgrep's headings
    call: { command: cd app && rg --heading -n formatPrice src, output: ./fixtures/rg.heading.txt }
    expect: { rule: wide-search, action: digest, keeps: [97 matches in 33 files, src/catalog/refund.js] }
  - name: reads git grep with function names
    call: { command: git grep -n -p formatPrice, output: ./fixtures/git-grep.wide.txt }
    expect: { rule: wide-search, action: digest, keeps: [97 matches in 33 files] }
  - name: reads ag, whose form ack shares
    call: { command: ag formatPrice src, output: ./fixtures/ag.wide.txt }
    expect: { rule: wide-search, action: digest, keeps: [97 matches in 33 files] }
  - name: groups a wide search by the Grep tool
    call: { tool: Grep, input: { pattern: formatPrice, output_mode: content }, output: ./fixtures/grep.wide.txt }
    expect: { rule: grep-tool, action: digest, keeps: [97 matches in 33 files] }
  - name: keeps the context of a search by the Grep tool, with each path once
    call: &withContext
      tool: Grep
      input: { pattern: total, output_mode: content, -A: 2 }
      repeat: 40
      output: |
        /home/dev/app/src/billing/invoices/totals.ts:{n}1:function total{n}(lines) {
        /home/dev/app/src/billing/invoices/totals.ts-{n}2-  return sum(lines) * {n};
        /home/dev/app/src/billing/invoices/totals.ts-{n}3-}
        --
    expect:
      rule: grep-tool-context
      action: digest
      keeps: ['11:function total1(lines) {', '402-  return sum(lines) * 40;']
      drops: [totals.ts-, …]
  - name: but passes it if it is short
    call: { <<: *withContext, repeat: 15 }
    expect: { action: allow }
  - name: passes few matches with many lines of context
    call: { command: grep -rn -A4 'function.*Line' src/billing src/users, output: ./fixtures/grep.context.txt }
    expect: { rule: narrow-search, action: allow }
  - name: follows grep_max_matches
    call: { command: grep -rn formatPrice src, output: ./fixtures/grep.wide.txt }
    settings: { grep_max_matches: 100 }
    expect: { rule: narrow-search, action: allow }
  - name: groups the names of rg --files
    call: { command: rg --files src out, output: ./fixtures/find.files.txt }
    expect: { rule: search-names, action: digest, keeps: ['src/billing/: ', video.bin], maxChars: 2400 }
  - name: groups the names that the Grep tool gives by default
    call: { tool: Grep, input: { pattern: '.' }, output: ./fixtures/find.files.txt }
    expect: { rule: grep-tool-names, action: digest, keeps: [video.bin], maxChars: 2400 }
