// Values to and from the words of the wire.

import Glibc

/// The words that are still unread. The judge wrote them, so they are well formed.
public struct Request {
    private var rest: UnsafeMutablePointer<CChar>?

    init(_ line: UnsafeMutablePointer<CChar>) { rest = line }

    public mutating func read<Value: Argument>() -> Value { Value(from: &self) }

    /// Cuts off the next word, and returns it without its tag.
    fileprivate mutating func take() -> String { String(cString: strsep(&rest, " \n") + 1) }
}

public protocol Argument {
    init(from request: inout Request)
}

extension Int: Argument {
    public init(from request: inout Request) { self = strtol(request.take(), nil, 10) }
}

extension Double: Argument {
    public init(from request: inout Request) { self = strtod(request.take(), nil) }
}

extension Bool: Argument {
    public init(from request: inout Request) { self = request.take() == "1" }
}

extension String: Argument {
    public init(from request: inout Request) {
        let nibbles = request.take().utf8.map { UInt8(hexDigits.firstIndex(of: $0)!) }
        let bytes = stride(from: 0, to: nibbles.count, by: 2).map {
            nibbles[$0] * 16 + nibbles[$0 + 1]
        }
        self.init(decoding: bytes, as: UTF8.self)
    }
}

extension Character: Argument {
    public init(from request: inout Request) { self.init(String(from: &request)) }
}

extension Array: Argument where Element: Argument {
    public init(from request: inout Request) {
        self = (0..<Int(from: &request)).map { _ in request.read() }
    }
}

func write(_ value: Any?, to words: inout String) {
    switch value {
    case nil, is Void:
        words += " n"
    case let integer as any BinaryInteger:
        words += " i\(integer)"
    case let real as any BinaryFloatingPoint:
        words += " d\(real)"
    case let truth as Bool:
        words += truth ? " b1" : " b0"
    case let text as any StringProtocol:
        words += " s" + hex(String(text))
    case let character as Character:
        words += " s" + hex(String(character))
    case let items as [Any?]:
        words += " a\(items.count)"
        for item in items {
            write(item, to: &words)
        }
    case let other?:
        words += " o" + hex("a \(type(of: other))")
    }
}

private let hexDigits = Array("0123456789abcdef".utf8)

private func hex(_ text: String) -> String {
    var digits: [UInt8] = []
    for byte in text.utf8 {
        digits.append(hexDigits[Int(byte / 16)])
        digits.append(hexDigits[Int(byte % 16)])
    }
    return String(decoding: digits, as: UTF8.self)
}
