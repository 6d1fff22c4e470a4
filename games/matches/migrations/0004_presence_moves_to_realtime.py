from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_clocks_beside_the_position")]

    operations = [
        migrations.RemoveField("connection", "seat"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("Connection"),
                migrations.DeleteModel("Heartbeat"),
                migrations.DeleteModel("Server"),
            ]
        ),
    ]
