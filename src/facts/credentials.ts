const credentialPath = new RegExp(
  [
    String.raw`(^|/)(\.env(\.[^/]*)?|[^/]+\.env|\.envrc|[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials)$`,
    String.raw`(^|/)(id_(rsa|dsa|ecdsa|ed25519)[^/]*|kubeconfig|\.?(credentials|secrets?)(\.(json|ya?ml|toml|ini|xml|txt|csv|properties))?)$`,
    String.raw`(^|/)(service[-_]?account|client[-_]secret)[^/]*\.json$`,
    String.raw`\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)(\.(json|backup|bak))?$`,
    String.raw`(^|/)(\.ssh/|\.aws/|\.gnupg/|\.kube/config|\.docker/config\.json|\.config/gcloud/|\.config/gh/hosts)`,
  ].join('|'),
  'i',
);

export const isCredentialPath = (path: string): boolean => credentialPath.test(path.replaceAll('\\', '/'));
