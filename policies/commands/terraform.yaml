# Captured from Terraform 1.11 and OpenTofu 1.11 with the local and random providers. Not run: Terragrunt.
version: 1
rules:
  - id: terraform-large-plan
    description: With 30 or more resources to change or destroy, shows three of each action and lists the others' addresses.
    tool: Bash
    command: &planners [terraform plan, terraform apply, terraform destroy, tofu plan, tofu apply, tofu destroy, terragrunt plan, terragrunt apply]
    output: '^Plan: .* (?:[3-9]\d|\d{3,}) to (?:change|destroy)'
    action: digest
    steps:
      - clean
      - &errors { keep: { lines: '^(?:│ )?Error: ', after: 8 } }
      - &totals { keep: { lines: '^(?:Plan:|No changes\.|(?:Apply|Destroy) complete!)' } }
      - &progress { drop: { lines: ': (?:Refreshing state|Reading|Creating|Modifying|Destroying)\.\.\.|: Read complete after |^─+$', as: progress lines } }
      - group: { lines: '^  # (?<file>\S.*) (?<key>will be destroyed|(?:must|will) be replaced)', through: '^    }$', unless: &stray '^[A-Za-z│]', examples: 3, places: 11000 }
      - group: { lines: '^  # (?<file>\S.*) (?<key>will be (?:created|updated|read))', through: '^    }$', unless: *stray, examples: 3, places: 2000 }
      - &unknown { drop: { lines: '^ +\+ \S+ += \(known after apply\)$', as: values known after apply } }
      - &waits { group: { lines: '^(?<key>\S+: Still \w+)\.\.\. ' } }
      - &done { group: { lines: '^(?<file>\S+): (?<key>(?:Creation|Modifications|Destruction) complete) after ', places: 2000 } }
      - &addresses { keep: { lines: '^  # \S.* (?:destroyed|replaced|deleted|updated in-place)|# forces replacement$' } }
      - fit: { chars: 28000 }

  - id: terraform-plan
    description: Names every resource that is destroyed, replaced or changed, with its changes. Drops refreshes and unknown values.
    tool: Bash
    command: *planners
    action: digest
    steps:
      - clean
      - *errors
      - *totals
      - *addresses
      - *progress
      - drop: { lines: '^(?:Terraform|OpenTofu) used the selected providers', until: '^$', as: lines of advice }
      - drop: { lines: '^Note: You didn.t use the -out', after: 1, as: lines of advice }
      - drop: { lines: '^  - resource "', through: '^    }$', unless: *stray, as: lines of destroyed resources' attributes }
      - *unknown
      - drop: { lines: '^ +# \(\d+ unchanged \w+ hidden\)$', as: counts of unchanged attributes }
      - group: { lines: '^  # (?<file>(?:module\.[^.]+\.)*(?<key>\w+)\..+) will be created$', through: '^    }$', unless: *stray, examples: 2, places: 3000 }
      - *waits
      - *done
      - fit: { chars: 20000 }

  - id: terraform-init
    description: Keeps the providers' versions and any warning, and counts modules.
    tool: Bash
    command: [terraform init, tofu init, terragrunt init]
    action: digest
    steps:
      - clean
      - drop: { lines: '^- (?:Finding|Installing|Reusing previous) |^Downloading \S+ ', as: progress lines }
      - drop: { lines: '^You may now begin working|^If you ever set or change', after: 2, as: lines of advice }
      - group: { lines: '^- (?<file>\S+) in \S+$' }
      - keep: { lines: '^- (?:Installed|Using) ' }
      - general

tests:
  - name: a plan names everything that goes or changes
    call: { command: terraform -chdir=infra plan, output: ./fixtures/terraform-plan.txt }
    expect:
      rule: terraform-plan
      keeps:
        - local_file.config["images"] will be destroyed
        - random_password.db["images"] will be destroyed
        - local_file.config["ledger"] must be replaced
        - terraform_data.migrate must be replaced
        - '# forces replacement'
        - '~ size = "small" -> "large"'
        - 'Plan: 6 to add, 1 to change, 4 to destroy.'
      drops: [Refreshing state, '-> null']
      maxChars: 4800
  - name: a failed apply keeps the error and what was done
    call: { command: terraform apply -auto-approve -no-color, exitCode: 1, output: ./fixtures/terraform-apply.failed.txt }
    expect: { rule: terraform-plan, keeps: ['Error: local-exec provisioner error', main.tf line 15, 'Output: relation orders_v2 already exists', Destruction complete], drops: [Creating...] }
  - name: destroy names each resource
    call: { command: terraform destroy -auto-approve -no-color, output: ./fixtures/terraform-destroy.txt }
    expect: { rule: terraform-plan, keeps: ['random_password.db["pricing"] will be destroyed', 'Destroy complete! Resources: 20 destroyed.'], maxChars: 2500 }
  - name: a large plan names every resource that goes
    call: { command: terraform plan -no-color, output: ./fixtures/terraform-plan.large.txt }
    expect:
      rule: terraform-large-plan
      keeps: ['must be replaced', 'terraform_data.shard[17]', 'terraform_data.shard[29]', 'will be destroyed', 'terraform_data.shard[44]', 'Plan: 30 to add, 0 to change, 45 to destroy.']
      maxChars: 3500
  - name: OpenTofu reads alike
    call: { command: tofu plan -no-color, output: ./fixtures/tofu-plan.txt }
    expect: { rule: terraform-plan, keeps: [terraform_data.migrate must be replaced, 'Plan: 2 to add'], drops: [Refreshing state, Resource actions] }
  - name: init keeps versions and the warning
    call: { command: terraform init, output: ./fixtures/terraform-init.txt }
    expect: { rule: terraform-init, keeps: [Installed hashicorp/random v3.9.0, Incomplete lock file, successfully initialized], drops: [You may now] }
  - name: a line from another stream is not dropped with the resource around it
    call:
      command: terraform plan
      repeat: 40
      output: |2
          # local_file.page{n} will be created
          + resource "local_file" "page{n}" {
        provider cache is stale for page{n}
              + content = "hello"
            }
    expect: { rule: terraform-plan, keeps: [stale for page30] }
