apiVersion: v2
name: shop
description: A chart whose pre-install hook needs a ConfigMap that the chart creates only after its hooks.
version: 0.1.0
