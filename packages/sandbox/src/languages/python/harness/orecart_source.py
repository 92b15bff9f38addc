"""A solution's entry, compiled once as the pieces that are run in turn."""

from __future__ import annotations

import re
from types import CodeType

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast

# The judge makes one file of a notebook, with this line before each cell. See program/notebook.ts.
CELL = re.compile(r"^# Cell \d+$", re.MULTILINE)


class Source:
    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, encoding="utf-8") as file:
            self.text = file.read()
        self.is_notebook = path.lower().endswith(".ipynb.py")
        # A piece that cannot be compiled is its error, to be raised when its turn comes.
        self.pieces: list[CodeType | Exception] = []
        if not self.is_notebook:
            self.pieces.append(self.compiled(self.text))
            return
        lines_before = 0
        for cell in CELL.split(self.text):
            self.pieces.append(self.compiled_cell("\n" * lines_before + cell))
            lines_before += cell.count("\n")

    def compiled(self, code: str | ast.Module, flags: int = 0) -> CodeType | Exception:
        try:
            compiled: CodeType = compile(code, self.path, "exec", flags, dont_inherit=True)
            return compiled
        except Exception as error:
            return error

    def compiled_cell(self, text: str) -> CodeType | Exception:
        """A notebook shows the value of a cell's last expression, which is often the answer."""
        import ast

        try:
            tree = ast.parse(text, self.path)
        except Exception as error:
            return error
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr) and not text.rstrip().endswith(";"):
            last.value = ast.Call(ast.Name("display", ast.Load()), [last.value], [])
        return self.compiled(ast.fix_missing_locations(tree), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)

    def statements_after(self, line: int) -> list[CodeType | Exception]:
        import ast

        body = ast.parse(self.text, self.path).body
        return [self.compiled(ast.Module([statement], [])) for statement in body if statement.lineno > line]
