from workers.jobs import Task


class Import(Task, frozen=True):
    kind = "import"
