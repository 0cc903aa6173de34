# Captured from kubectl 1.34, kustomize 5.8 and Helm 4.2 against a real API server, scheduler and controller manager.
# No kubelet ran, so the pods' states were set through the API. Not run: kubectl logs and top, oc,
# helm list, history, show and diff, docker inspect.
version: 1
rules:
  - id: kubectl-events
    description: Keeps warnings, and one normal event of each reason with the objects of the others.
    tool: Bash
    command: [kubectl, oc]
    output: '^(?:NAMESPACE +)?LAST SEEN +TYPE +REASON '
    action: digest
    steps:
      - clean
      - group: { lines: ' Normal +(?<key>\w+) +(?<file>\S+)', places: 200 }
      - general

  - id: kubectl-get
    description: Names healthy pods on one line, and keeps the row of anything that is not ready or has restarted.
    tool: Bash
    command: [kubectl get, kubectl top, oc get, helm list, helm history]
    output: '^(?:NAME|NAMESPACE|REVISION)\s+[A-Z]'
    action: digest
    steps:
      - clean
      - keep:
          lines:
            - '^(?:NAME|NAMESPACE|REVISION)\s| (\d+)/(?!\1 )\d+ | Running +[1-9]'
            - '\s(?:NotReady|Ready,SchedulingDisabled|<?[Pp]ending|Terminating|Unknown|Lost|[Ff]ailed)\b'
          unless: ' Completed '
      # Rows with a namespace or the columns of `-o wide` say more than a name, so they stay.
      - group: { lines: '^(?<file>\S+) +\d+/\d+ +(?<key>Running|Completed) +0 +\S+$', places: 3000 }
      - fit: { chars: 6000 }

  - id: kubectl-describe
    description: Drops what every pod has, and past a budget keeps names, bad states and warnings.
    tool: Bash
    command: [kubectl describe, oc describe]
    action: digest
    steps:
      - clean
      - drop: { lines: '^  kube-api-access-\w+:$', indented: true, as: lines of defaults and ids }
      - drop:
          lines:
            - '^ +(?:Container ID:|Image ID:|Host Ports?: +0/|/var/run/secrets/kubernetes\.io/serviceaccount )'
            - '^(?:Priority: +0|Service Account: +default|(?:Annotations|Node-Selectors|IPs): +<none>)$'
          as: lines of defaults and ids
      - keep: { lines: '^ +(?:Last )?State: +(?:Waiting|Terminated)', indented: true }
      - keep: { lines: '^(?:Name|Status|Reason|Message):|^ +Restart Count: +[1-9]|^  Warning ' }
      - fit: { chars: 6000 }

  - id: kubectl-apply
    description: Names the objects that were created or unchanged on one line. The others keep their lines.
    tool: Bash
    command: [kubectl apply, kubectl create, kubectl delete, oc apply]
    action: digest
    steps:
      - data
      - clean
      - keep: { lines: ' (?:configured|deleted|pruned)\b' }
      - group: { lines: '^\S+/\S+ (?<key>unchanged)$', places: 0 }
      - group: { lines: '^(?<file>\S+) (?<key>created|serverside-applied)$', places: 2000 }
      - general

  - id: manifests
    description: Gives the shape of long manifests. Short ones stay whole, since folding their alike lines would break them.
    tool: Bash
    command: [kubectl get, kubectl kustomize, oc get, kustomize build, helm template, helm get, helm show, docker inspect, podman inspect, docker compose config, docker-compose config]
    action: digest
    steps: [data, clean, fit]

  - id: kubectl-diff
    description: A diff of what would change in a cluster passes whole.
    tool: Bash
    command: [kubectl diff, helm diff]
    action: allow

tests:
  - name: events keep the warning
    call: { command: kubectl get events, output: ./fixtures/kubectl-events.txt }
    expect: { rule: kubectl-events, keeps: [FailedScheduling, Insufficient memory], maxChars: 1800 }
  - name: get keeps the pods that are not well, and the name of each that is
    call: { command: kubectl -n shop get all, output: ./fixtures/kubectl-get-all.txt }
    expect: { rule: kubectl-get, keeps: [CrashLoopBackOff, 'pricing-6f6f577895-5vch4    0/1', Pending, 'Running            6', auth-74fbd94d6b-8zwjm, service/stock], maxChars: 5300 }
  - name: a wide table over the budget keeps the pods that are not well
    call: { command: kubectl get pods -A -o wide, output: ./fixtures/kubectl-get-wide.txt }
    expect: { rule: kubectl-get, keeps: [NOMINATED NODE, CrashLoopBackOff, pricing-6f6f577895-5vch4, reports-6bcf95485c-csbbv] }
  - name: describe keeps why one pod crashes and another waits
    call: { command: kubectl describe pods, output: ./fixtures/kubectl-describe.txt }
    expect: { rule: kubectl-describe, keeps: [mailer-845955b46b-x46kb, OOMKilled, 'Restart Count:  14', Insufficient memory], drops: [TokenExpirationSeconds] }
  - name: apply keeps what changed and what was refused
    call: { command: kubectl apply -k base, exitCode: 1, output: ./fixtures/kubectl-apply.txt }
    settings: { min_chars: 0 }
    expect: { rule: kubectl-apply, keeps: [deployment.apps/stock configured, 'The Service "auth" is invalid'], drops: [search unchanged] }
  - name: a diff passes
    call: { command: kubectl diff -k base, exitCode: 1, output: ./fixtures/kubectl-diff.txt }
    expect: { rule: kubectl-diff, action: allow }
  - name: get -o yaml keeps the pod that crashes
    call: { command: kubectl get pods -o yaml, output: ./fixtures/kubectl-get-yaml.txt }
    expect: { rule: manifests, keeps: [mailer-845955b46b-x46kb, CrashLoopBackOff, OOMKilled], maxChars: 4200 }
  - name: kustomize build keeps the warning and what differs between objects
    call: { command: kustomize build base, output: ./fixtures/kustomize-build.txt }
    expect: { rule: manifests, keeps: ["'commonLabels' is deprecated", ConfigMap, Deployment, 'shipping:2.', 900Gi], maxChars: 4200 }
  - name: a short manifest keeps its structure
    call: { command: helm template shop web, output: ./fixtures/helm-template.txt }
    expect: { rule: manifests, keeps: ["kind: Ingress\nmetadata:\n  name: shop-web", HorizontalPodAutoscaler, 'nginx:1.16.0'] }
  - name: helm upgrade needs no rule
    call: { command: helm upgrade --install shop web --debug --wait, exitCode: 1, output: ./fixtures/helm-upgrade.failed.txt }
    settings: { min_chars: 0 }
    expect: { rule: long-output, keeps: [Deployment/shop/shop-web not ready, context deadline exceeded] }
