# Captured from gh 2.102 against a local stand-in for the API, whose job log follows the format of GitHub Actions.
# Not run: gh issue, release, repo, gist, search and the lists; the two fixtures of review comments follow the API's format.
version: 1
rules:
  - id: gh-run-log
    description: Drops the runner's set-up and clean-up from a job's log, and keeps its errors with what led to them.
    tool: Bash
    command: [gh run view --log, gh run view --log-failed]
    orOutput: '^(?:[^\t\n]+\t[^\t\n]+\t)?\uFEFF?[\d-]{10}T[\d:.]{16}Z ##\[group\]Run '
    action: digest
    steps:
      - clean
      - keep: { lines: 'Z ##\[(?:error|warning)\]|Z ##\[group\]Run ' }
      - drop: { lines: 'Z Current runner version: ', through: 'Z Complete job name: ', unless: '##\[error\]', as: lines of set-up }
      - drop:
          lines: 'Z ##\[group\](?:Run |Getting Git|Initializing the rep|Disabling auto|Setting up auth|Fetching the rep|Determining the checkout|Checking out the ref)'
          through: 'Z ##\[endgroup\]'
          unless: '##\[error\]|Z (?:fatal|error): '
          as: lines of set-up
      - drop:
          lines: 'Z (?:##\[(?:endgroup|debug)\]|\[command\]\S*git |git version |Temporarily overriding HOME|Adding repository directory|Post job cleanup|Cleaning up orphan|Received \d+ of \d)'
          as: lines of set-up
      - drop: { lines: 'Z (?:go: downloading |Get:\d| *Download(?:ing|ed) \S+ v\d)', as: downloads }
      # A third of each line is its job, step and time.
      - general: { chars: 5000 }

  - id: gh-pr-checks
    description: Keeps each check that failed or is pending, and names the others on one line.
    tool: Bash
    command: [gh pr checks]
    action: digest
    steps:
      - clean
      - keep: { lines: '\t(?:fail|cancel)\w*\t' }
      - group: { lines: '^(?<file>[^\t]+)\t(?<key>pass|skipping)\t', places: 1000 }
      - data
      - fit

  - id: gh-prose
    description: Descriptions, comments and lists that the agent asked to read pass whole.
    tool: Bash
    command: [gh pr view, gh issue view, gh release view, gh repo view, gh gist view, gh pr list, gh issue list, gh run list, gh search, gh api --jq, gh api -q, gh api --template]
    action: allow

  - id: gh-api-write
    description: The reply to a write repeats what was sent, so a short shape of it is enough.
    tool: Bash
    command: [gh api]
    args: '^(?!.*(?:\bgraphql\b|(?:-X|--method)[ =]?GET)).*(?:^| )(?:-[fFX]|--(?:field|raw-field|method|input))'
    action: digest
    steps:
      - data: { chars: 1200, minChars: 0, proseChars: 0, omit: &links ['^(?!html_)\w+_url$', '^(?:node_id|gravatar_id|diff_hunk|_links|reactions)$'] }

  - id: gh-api-comments
    description: Keeps every comment whole, and sheds the links and hunks around them.
    tool: Bash
    command: [gh api]
    args: '/(?:comments|reviews)\b|/(?:pulls|issues)/\d+(?: |$)|\bgraphql\b'
    action: digest
    steps:
      - data: { chars: 28000, omit: *links }

  - id: gh-api
    description: Gives the shape of JSON. A file or a diff passes.
    tool: Bash
    command: [gh api]
    action: digest
    steps: [data]

tests:
  - name: a job's log keeps the failed assertion and the step that ran it
    call: { command: gh run view 77 --log, output: ./fixtures/gh-run-log.txt }
    expect:
      rule: gh-run-log
      keeps: [Run npm test, expected 1999 to be 2000, 'test/cart.test.ts:41:23', 1 failed | 611 passed, exit code 1, Cache not found]
      drops: [GITHUB_TOKEN, new branch]
      maxChars: 2600
  - name: a job's log is known by its look
    call: { command: gh api repos/acme/shop/actions/jobs/9/logs, output: ./fixtures/gh-run-log.txt }
    expect: { rule: gh-run-log, keeps: [expected 1999 to be 2000] }
  - name: pr checks keeps the link of the failure
    call: { command: gh pr checks 12, exitCode: 1, output: ./fixtures/gh-pr-checks.txt }
    expect: { rule: gh-pr-checks, keeps: [runs/77/job/921, "test (elm)\tpending", test (zephyr)], drops: [job/927], maxChars: 1200 }
  - name: a pull request's description passes
    call: { command: gh pr view 12, output: ./fixtures/gh-pr-view.txt }
    expect: { rule: gh-prose, action: allow }
  - name: fields that the agent picked pass
    call: { command: "gh api repos/acme/shop/pulls/12/comments --jq '.[].body'", output: ./fixtures/gh-pr-view.txt }
    expect: { rule: gh-prose, action: allow }
  - name: a reply keeps its id and link
    call: { command: gh api repos/acme/shop/pulls/12/comments/5127/replies -f body=Fixed, output: ./fixtures/gh-api.reply.txt }
    expect: { rule: gh-api-write, keeps: ['pull/12#discussion_r5130'], drops: [kelpTotal, /followers], maxChars: 1000 }
  - name: review comments stay whole
    call: { command: gh api -X GET repos/acme/shop/pulls/12/comments -f per_page=100, output: ./fixtures/gh-api.comments.txt }
    expect:
      rule: gh-api-comments
      keeps: [Each line is rounded before the sum, add a case with three such items., 'Why is this exported?', hides the one in the outer scope, A zero quantity divides]
      drops: [kelpTotal]
  - name: a list of runs keeps the one that failed
    call: { command: gh api repos/acme/shop/actions/runs, output: ./fixtures/gh-api.txt }
    expect: { rule: gh-api, keeps: [total_count, failure, raven], maxChars: 3300 }
