# Only `compose config` was run (Compose 5.5). The other fixtures are written from the formats that BuildKit, Docker
# and Compose print without a terminal. Not run: build, pull, push, up, ps, images, logs, inspect, and all of Podman.
version: 1
rules:
  - id: docker-build
    description: Drops layer transfers and package downloads, and keeps each step and the one that failed.
    tool: Bash
    command: [docker build, docker buildx build, docker buildx bake, docker compose build, docker-compose build, podman build]
    action: digest
    steps:
      - clean
      - keep: { lines: ['^#\d+ (?:ERROR|WARN|naming to|writing image)', '^(?:ERROR|Error)[: ]', '^ +\d+ \| >>> '] }
      - keep: { lines: '^ > \[', until: '^-{6}$' }
      - drop: &buildkit
          lines:
            - '^#\d+ (?:sha256:|extracting |transferring |resolve |exporting |unpacking |building with |DONE |\.\.\.$|\[(?:\S+ )?(?:internal|auth)\] )'
            - '^(?:#\d+ [\d.]+ )? *(?:Get:\d|Selecting previously |Preparing to unpack |Unpacking |Setting up |Collecting |Downloading |go: downloading |\(\d+/\d+\) Installing )'
            - '^(?: ?---?> (?:Running in |Removed intermediate container )?[\da-f]+$|Copying (?:blob|config) )'
          as: progress lines
      - keep: { lines: '^#\d+ (?:\[(?:\S+ )? ?\d+/\d+\] |CACHED$)|^(?:Step|STEP) \d+/' }
      - general

  - id: docker-pull
    description: Drops layers and the states that containers pass through, and keeps where each ended.
    tool: Bash
    command: [docker pull, docker push, podman pull, podman push, docker compose up, docker compose down, docker compose pull, docker-compose up, docker-compose down, docker-compose pull]
    action: digest
    steps:
      - clean
      - drop:
          lines:
            - '^ ?[\da-f]{12}:? (?:Pulling fs|Waiting|Download|Verifying|Extracting|Pull complete|Already exists|Preparing|Pushed|Layer already|Mounted from)'
            - '^ ?(?:Container|Network|Volume) \S+ +(?:Creating|Starting|Stopping|Removing|Recreate)$'
          as: progress lines
      - drop: *buildkit
      - group: { lines: '^ ?Container (?<file>\S+) +(?<key>Created|Recreated|Started|Running|Healthy|Stopped|Removed)$', places: 600 }
      - general

  - id: docker-ps
    description: Folds no row, and past a budget keeps the containers that are not healthy.
    tool: Bash
    command: [docker ps, docker images, docker container ls, docker image ls, docker compose ps, docker-compose ps, podman ps, podman images]
    action: digest
    steps:
      - clean
      - keep: { lines: '^(?:CONTAINER ID|REPOSITORY|NAME) |Exited \([1-9]|Restarting|unhealthy| Dead ' }
      - fit: { chars: 6000 }

tests:
  - name: a build keeps the step that failed and what it printed
    call: { command: docker build -t shop ., exitCode: 1, output: ./fixtures/docker-build.failed.txt }
    expect: { rule: docker-build, keeps: ['[3/5] RUN apt-get', 'src/cart.ts(41,7): error TS2322', '>>> RUN npm run build', 'exit code: 2'], drops: [Unpacking, extracting], maxChars: 1400 }
  - name: a pull keeps the digest
    call: { command: 'docker pull postgres:16', output: ./fixtures/docker-pull.txt }
    expect: { rule: docker-pull, keeps: ['Digest: sha256:', Downloaded newer image], drops: [Pull complete], maxChars: 400 }
  - name: compose up keeps the container that failed
    call: { command: docker compose -f compose.yaml up -d, exitCode: 1, output: ./fixtures/compose-up.failed.txt }
    expect: { rule: docker-pull, keeps: [container shop-db-1 is unhealthy, shop-garnet-1], drops: [Extracting], maxChars: 900 }
  - name: ps keeps every row that fits
    call: { command: docker ps -a, output: ./fixtures/docker-ps.txt }
    expect: { rule: docker-ps, keeps: [Exited (137), (unhealthy), shop-onyx-1] }
  - name: compose config says a repeated warning once
    call: { command: docker compose config, output: ./fixtures/compose-config.txt }
    expect: { rule: manifests, keeps: [API_TOKEN, 'shop/kelp:1.', 'shop/lumen:1.'], maxChars: 3500 }
