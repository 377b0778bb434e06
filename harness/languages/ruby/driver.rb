# frozen_string_literal: true

require_relative 'prelude'

# Serves the judge's requests. See docs/adding-a-language.md for the protocol.
#
# A solution's top-level methods hide those of Kernel, so none is called here without a receiver.
module JudgeDriver
  MAX_DEPTH = 64
  MAIN = TOPLEVEL_BINDING.receiver
  READS_INPUT = /^[^#\n]*\b(?:gets|readlines?|stdin|STDIN|ARGF)\b/
  SOURCE, FOLDER, FILE, METHOD, ARITY = ARGV.shift(5)

  class << self
    def run
      serve(IO.new(3), IO.new(4, 'w'))
      Process.exit!(0) # Unlike exit, it runs no at_exit hook, and so no test framework.
    rescue SystemExit => e
      Process.exit!(e.status)
    rescue Exception => e # A stack overflow is no StandardError.
      report(e)
      Process.exit!(1)
    end

    private

    def serve(requests, replies)
      replies.sync = true
      load_solution
      names, makers = owners.transpose
      replies.puts "ready #{encode(names || [])}"
      requests.each_line("\n") { |request| replies.puts answer(request, makers.first) }
    end

    # A script may end by exiting or by reading input. Its definitions stand all the same.
    def load_solution
      source = File.read(SOURCE)
      $LOAD_PATH << FOLDER
      path = File.join(FOLDER, File.basename(FILE)) # Where require_relative starts from.
      RubyVM::InstructionSequence.compile(source, FILE, path).eval
    rescue SystemExit
      nil
    rescue StandardError
      Kernel.raise unless source.scrub.match?(READS_INPUT) && owners.any?
    end

    # Each owner's name, with the way to get a fresh object. A top-level method hides all others.
    def owners
      return [['', -> { MAIN }]] if [Object, MAIN.singleton_class].any? { |scope| defines?(scope) }

      ObjectSpace.each_object(Module).filter_map do |scope|
        name = Module.instance_method(:name).bind_call(scope)&.split('::')&.last
        next unless name
        next [name, -> { scope }] if defines?(scope.singleton_class)
        next unless defines?(scope)

        [name, -> { scope.is_a?(Class) ? scope.new : Object.new.extend(scope) }]
      end
    end

    def defines?(scope)
      (scope.method_defined?(METHOD, false) || scope.private_method_defined?(METHOD, false)) &&
        scope.instance_method(METHOD).source_location&.first == FILE
    end

    def answer(request, make_owner)
      words = request.split(' ')
      name = METHOD.to_sym
      calls = Array.new(decode(words)) do
        [make_owner.call, Array.new(ARITY.to_i) { decode(words) }]
      end
      value = nil
      start = now
      calls.each { |owner, arguments| value = owner.__send__(name, *arguments) }
      "answer #{now - start} #{encode(value)}"
    end

    def now = Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)

    def decode(words)
      word = words.shift
      body = word[1..]
      case word[0]
      when 'a' then Array.new(body.to_i) { decode(words) }
      when 's' then [body].pack('H*').force_encoding(Encoding::UTF_8)
      when 'b' then body == '1'
      when 'd' then body.to_f
      else body.to_i
      end
    end

    def encode(value, depth = 0)
      case value
      in nil then 'n'
      in true | false then value ? 'b1' : 'b0'
      in Integer then "i#{value}"
      in Float then "d#{value}"
      in String then "s#{value.unpack1('H*')}"
      in Array if depth < MAX_DEPTH
        ["a#{value.size}", *value.map { |item| encode(item, depth + 1) }].join(' ')
      else "o#{"a #{value.class}".unpack1('H*')}"
      end
    end

    def report(error)
      frames = (error.backtrace || []).select { |frame| frame.start_with?("#{FILE}:") }
      message = error.respond_to?(:detailed_message) ? error.detailed_message : error.message
      STDERR.puts "#{error.class}: #{message.sub(" (#{error.class})", '')}"
      frames.first(8).each { |frame| STDERR.puts "  at #{frame}" }
      STDERR.puts "  ... #{frames.size - 8} more" if frames.size > 8
    end
  end
end

JudgeDriver.run
