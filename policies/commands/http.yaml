# Captured from curl 7.88, Wget 1.21 and HTTPie 3.2 against local servers.
version: 1
rules:
  - id: curl-verbose
    description: Drops the TLS handshake, keeps status lines and headers, and gives the shape of the body.
    tool: Bash
    command: [curl]
    output: '^\* Connected to |^> [A-Z]+ \S+ HTTP/'
    action: digest
    steps:
      - drop:
          lines:
            - '^[{}] \[\d+ bytes data\]|^[<>] \s*$'
            - '^\* +(?:(?:TLSv[\d.]+|\(\d+\)) \((?:IN|OUT)\), TLS (?!alert)|ALPN|CAfile|CApath|old SSL session|Found bundle|Can not multiplex|\[HTTP/2\] |h2h3 |Connection #\d+ to host)'
          as: lines of handshake
      - keep: { lines: '^< HTTP/|^> [A-Z]+ \S+ HTTP/|^curl: \(' }
      - data
      - general

  - id: wget
    description: Drops progress dots and keeps each file saved and each request that failed.
    tool: Bash
    command: [wget]
    output: '^HTTP request sent, '
    action: digest
    steps:
      - clean
      - keep: { lines: ' ERROR \d+: ', before: 3 }
      - drop: { lines: '^ *\d+K[ .,]+(?:\d+%|\d)|^(?:Reusing existing connection|Saving to: )|\.\.\. connected\.$', as: progress lines }
      - data
      - general

tests:
  - name: curl -v keeps each status and the redirect
    call: { command: 'curl -v -L https://127.0.0.1:18473/old', output: ./fixtures/curl-verbose.txt }
    expect: { rule: curl-verbose, keeps: [301 Moved Permanently, 'location: /orders', 200 OK, card expired], drops: [Client hello] }
  - name: curl -v keeps a server's error though it exits 0
    call: { command: 'curl -v https://127.0.0.1:18473/down', output: ./fixtures/curl-verbose.503.txt }
    expect: { rule: curl-verbose, keeps: [503 Service Unavailable, database is starting up], maxChars: 1400 }
  - name: JSON from curl needs no rule, even with the progress meter through it
    call: { command: 'curl http://127.0.0.1:18472/orders', output: ./fixtures/curl-json.txt }
    expect: { rule: long-output, keeps: ['412', '/orders?page=2', payment_failed, card expired], maxChars: 2000 }
  - name: a page from curl needs no rule
    call: { command: 'curl -s http://127.0.0.1:18472/page', output: ./fixtures/curl-html.txt }
    expect: { rule: long-output, keeps: [Checkout is degraded, Card payments time out in region west.] }
  - name: HTTPie needs no rule
    call: { command: 'http --print=hb :18472/orders', output: ./fixtures/httpie.txt }
    expect: { rule: long-output, keeps: [200 OK, '412', payment_failed, card expired], maxChars: 3300 }
  - name: wget keeps the status and the size saved
    call: { command: 'wget http://127.0.0.1:18471/big.bin', output: ./fixtures/wget.txt }
    expect: { rule: wget, keeps: [200 OK, 'saved [6000000/6000000]'], drops: ['..........'], maxChars: 500 }
  - name: wget keeps the address that failed
    call: { command: 'wget -r -np http://127.0.0.1:18471/php/', exitCode: 8, output: ./fixtures/wget.recursive.txt }
    expect: { rule: wget, keeps: [gone.zip, ERROR 404, 'Downloaded: 42 files'], maxChars: 2000 }
