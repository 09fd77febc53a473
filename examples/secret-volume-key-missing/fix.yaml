apiVersion: v1
kind: Secret
metadata:
  name: signing
stringData:
  public: s3cr3t-value
  private: s3cr3t-value
