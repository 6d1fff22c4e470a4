def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="servers killed in the fault run")
    parser.addoption("--fault-seed", type=int, default=1, help="decides what is killed, and when")
