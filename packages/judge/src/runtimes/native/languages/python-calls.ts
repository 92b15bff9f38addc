/** The Python harness's modules that find a solution's functions, and call them. */

/** Lists the functions and methods that a solution defines. */
export const FUNCTIONS = `
def is_own(value, work):
    try: code = getattr(value, "__wrapped__", value).__code__
    except Exception: return False
    return type(code).__name__ == "code" and code.co_filename.startswith(work)

def arity(function):
    inner = getattr(function, "__wrapped__", function)
    return inner.__code__.co_argcount - len(inner.__defaults__ or ()) - hasattr(function, "__self__")

def found_in(module, declared, work):
    """Each name's arity, and how to get the function given the arguments of its class."""
    found = {}
    for name, value in list(vars(module).items()):
        if isinstance(value, type):
            for method, raw in vars(value).items():
                body = getattr(value, method, None)
                if method.startswith("_") or not is_own(body, work): continue
                if isinstance(raw, (staticmethod, classmethod)):
                    found[f"{name}.{method}"] = arity(body), lambda _, body=body: body
                else:
                    found[f"{name}#{method}"] = arity(body) - 1, lambda args, c=value, m=method: getattr(c(*args), m)
        elif is_own(value, work):
            found[name] = arity(value), lambda _, value=value: value
    for name in "".join(f"_{each.lower()}" if each.isupper() else each for each in declared).lstrip("_"), declared:
        if callable(vars(module).get(name)): found[declared] = 1, lambda _, name=name: vars(module)[name]
    return found
`;

/** Reads calls from the judge, makes them, and replies with their results. */
export const CALLS = `
import json

def plain(value):
    if isinstance(value, int) and abs(value) >= 2**53: return str(value)
    if isinstance(value, (list, tuple)): return [plain(each) for each in value[:100]]
    if isinstance(value, dict): return {str(key): plain(each) for key, each in list(value.items())[:100]}
    # The numbers and arrays of NumPy.
    return plain(value.tolist()) if hasattr(value, "tolist") else value

def shown(value):
    try:
        return dict(shown=repr(value)[:1000], value=json.loads(json.dumps(plain(value), allow_nan=False)))
    except (TypeError, ValueError, RecursionError):
        return dict(shown=f"a {type(value).__name__}" if type(value).__repr__ is object.__repr__ else repr(value)[:1000])

def serve(found, reply, report):
    for line in open(3, "rb"):
        call = json.loads(line)
        try:
            value = found[call["name"]][1](call.get("construct", []))(*call["args"])
            reply(returned=shown(value))
        except BaseException as error:
            report(error)
`;
