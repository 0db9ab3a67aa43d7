import os

# Starting PostgreSQL as another user forks. gRPC's handlers would then run in the child, and now and then abort it.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
