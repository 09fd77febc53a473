# The templates are plain manifests, so kubectl can apply them too.
apiVersion: v2
name: shop
version: 0.1.0
