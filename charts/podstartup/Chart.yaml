apiVersion: v2
name: podstartup
description: Fails or retries Jobs whose pods cannot start, after a warning and on fresh proof.
type: application
version: 0.0.0-dev
appVersion: 0.0.0-dev
