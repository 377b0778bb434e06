// Serves the judge's requests. See docs/adding-a-language.md for the protocol.

import Glibc

/// One call of the solution, with its object made and its arguments already read.
public typealias Call = () throws -> Any?

/// Answers requests until they end. `prepare` reads the arguments of one call.
public func serve(_ prepare: (inout Request) -> Call) -> Never {
    fflush(stdout)
    setvbuf(stdout, nil, _IONBF, 0)  // Prints must survive a crash.
    guard let requests = fdopen(3, "r"), let replies = fdopen(4, "w") else {
        fail("The judge's pipes, file descriptors 3 and 4, are closed.")
    }
    send("ready", to: replies)
    var line: UnsafeMutablePointer<CChar>?
    var capacity = 0
    while getline(&line, &capacity, requests) > 0, let line {
        var request = Request(line)
        do {
            send(try answer(&request, prepare), to: replies)
        } catch {
            fail("The solution threw \(String(reflecting: error)).")
        }
    }
    exit(0)
}

private func answer(_ request: inout Request, _ prepare: (inout Request) -> Call) throws -> String {
    let calls = (0..<Int(from: &request)).map { _ in prepare(&request) }
    var value: Any?
    let start = nanoseconds()
    for call in calls {
        value = try call()
    }
    var reply = "answer \(nanoseconds() - start)"
    write(value, to: &reply)
    return reply
}

private func nanoseconds() -> Int {
    var now = timespec()
    clock_gettime(CLOCK_MONOTONIC, &now)
    return now.tv_sec * 1_000_000_000 + now.tv_nsec
}

private func send(_ line: String, to replies: UnsafeMutablePointer<FILE>) {
    if fputs(line + "\n", replies) == EOF || fflush(replies) != 0 {
        fail("The solution closed the judge's reply pipe, file descriptor 4.")
    }
}

func fail(_ message: String) -> Never {
    fputs(message + "\n", stderr)
    exit(1)
}
