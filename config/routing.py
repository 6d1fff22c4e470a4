from channels.routing import ProtocolTypeRouter

from config.handler import PooledHandler

router = ProtocolTypeRouter({"http": PooledHandler()})
