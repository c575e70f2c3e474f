---
openapi: 3.1.0
components:
  responses:
    Problem:
      description: "An error, as in RFC 9457. A 4xx has changed nothing."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    Problem:
      type: object
      required:
      - status
      - title
      - code
      - detail
      examples:
      - status: 400
        title: Bad Request
        code: invalid-json
        detail: "The body must be a JSON object, between { and }."
      properties:
        status:
          type: integer
        title:
          type: string
        detail:
          type: string
        code:
          type: string
          enum:
          - ambiguous-move
          - busy
          - empty-file
          - empty-square
          - extra-king
          - illegal-move
          - internal-error
          - invalid-fen
          - invalid-field
          - invalid-json
          - invalid-move
          - invalid-parameter
          - invalid-square
          - malformed-request
          - method-not-allowed
          - missing-field
          - missing-king
          - missing-parameter
          - not-a-king
          - not-acceptable
          - not-found
          - not-text
          - opposite-check
          - over-budget
          - pawn-on-back-rank
          - square-taken
          - too-large
          - unknown-field
          - unknown-language
          - unknown-piece
          - unsupported-media-type
          - wrong-language
          description: It never changes for a kind of error. Later releases may add
            others.
    CheckQuery:
      type: object
      required:
      - king
      - pieces
      examples:
      - king: r
        pieces:
          R:
          - e1
          A:
          - c3
          r:
          - h8
      properties:
        king:
          type: string
          examples:
          - r
        pieces:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        moves:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        letters:
          type: string
    GivesCheckQuery:
      type: object
      required:
      - piece
      - pieces
      examples:
      - piece: A
        pieces:
          R:
          - e1
          A:
          - c3
          r:
          - h8
      properties:
        piece:
          type: string
          examples:
          - A
        pieces:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        moves:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        letters:
          type: string
    MovesQuery:
      type: object
      required:
      - pieces
      examples:
      - pieces:
          R:
          - e1
          A:
          - c3
          r:
          - h8
      properties:
        pieces:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        letters:
          type: string
    CheckAnswer:
      type: object
      examples:
      - square: c3
        checkers:
        - c3
      properties:
        square:
          type: string
          examples:
          - c3
          description: "The first of the checkers, or ** when there is none"
        checkers:
          type: array
          items:
            type: string
          description: "The squares of all the checking pieces, sorted as text"
    Break:
      type: object
      properties:
        line:
          type: integer
          format: int32
        ply:
          type: integer
          format: int32
        token:
          type: string
        code:
          type: string
        why:
          type: string
    Check:
      type: object
      properties:
        ply:
          type: integer
          format: int32
        move:
          type: string
        kind:
          $ref: "#/components/schemas/CheckKind"
    CheckKind:
      type: string
      enum:
      - direct
      - discovered
      - double
    Color:
      type: string
      enum:
      - white
      - black
    Draw:
      type: string
      enum:
      - insufficient-material
      - fifty-moves
      - seventy-five-moves
      - threefold
      - fivefold
    Escape:
      type: string
      enum:
      - capture
      - block
      - flee
    GameAnswer:
      type: object
      properties:
        game:
          type: integer
          format: int32
        bytesRead:
          type: integer
          format: int64
          description: "How far into the file this game ends, for showing progress"
        tags:
          type: object
          additionalProperties:
            type: string
        plies:
          type: integer
          format: int32
        checks:
          type: array
          items:
            $ref: "#/components/schemas/Check"
        fen:
          type: string
          description: "Absent, like status, where the starting position is broken"
        status:
          $ref: "#/components/schemas/Status"
        draws:
          type: array
          items:
            $ref: "#/components/schemas/Draw"
        error:
          $ref: "#/components/schemas/Break"
        missedMates:
          type: array
          items:
            $ref: "#/components/schemas/MissedMate"
        outOfBudget:
          type: integer
          format: int32
    GivesCheckAnswer:
      type: object
      properties:
        square:
          type: string
          examples:
          - c3
          description: "A checking piece's square, or empty"
    HttpProblem:
      type: object
      additionalProperties: true
      description: HTTP Problem Response according to RFC9457 and RFC7807
      properties:
        type:
          type: string
          format: uri
          examples:
          - https://example.com/errors/not-found
          description: A optional URI reference that identifies the problem type
        title:
          type: string
          examples:
          - Not Found
          description: "A optional, short, human-readable summary of the problem type"
        status:
          type: integer
          format: int32
          examples:
          - 404
          description: The HTTP status code for this occurrence of the problem
        detail:
          type: string
          examples:
          - Record not found
          description: A optional human-readable explanation specific to this occurrence
            of the problem
        instance:
          type: string
          format: uri
          examples:
          - https://api.example.com/errors/123
          description: A URI reference that identifies the specific occurrence of
            the problem
    HttpValidationProblem:
      type: object
      additionalProperties: true
      description: HTTP Validation Problem Response according to RFC9457 and RFC7807
      properties:
        type:
          type: string
          format: uri
          examples:
          - https://example.com/errors/not-found
          description: A optional URI reference that identifies the problem type
        title:
          type: string
          examples:
          - Not Found
          description: "A optional, short, human-readable summary of the problem type"
        status:
          type: integer
          format: int32
          examples:
          - 404
          description: The HTTP status code for this occurrence of the problem
        detail:
          type: string
          examples:
          - Record not found
          description: A optional human-readable explanation specific to this occurrence
            of the problem
        instance:
          type: string
          format: uri
          examples:
          - https://api.example.com/errors/123
          description: A URI reference that identifies the specific occurrence of
            the problem
        violations:
          type: array
          items:
            $ref: "#/components/schemas/Violation"
          description: List of validation constraint violations that occurred
    LegalMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        from:
          type: string
        to:
          type: string
          description: "For castling, where the king lands"
        promotion:
          $ref: "#/components/schemas/Role"
        check:
          $ref: "#/components/schemas/CheckKind"
        escape:
          $ref: "#/components/schemas/Escape"
    LineAnswer:
      type: object
      properties:
        pieces:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
        checkers:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/Warning"
        draws:
          type: array
          items:
            $ref: "#/components/schemas/Draw"
        pins:
          type: array
          items:
            $ref: "#/components/schemas/PinAnswer"
          description: Of the side to move
        turn:
          $ref: "#/components/schemas/Color"
        chess960:
          type: boolean
        played:
          type: array
          items:
            $ref: "#/components/schemas/PlayedMove"
          description: "The moves that led here, as they were understood"
        fen:
          type: string
          examples:
          - 4k3/8/8/8/8/8/8/4R1K1 b - - 0 1
        status:
          $ref: "#/components/schemas/Status"
        line:
          type: integer
          format: int32
        error:
          $ref: "#/components/schemas/LineError"
    LineError:
      type: object
      properties:
        code:
          type: string
        why:
          type: string
    MateAnswer:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/Result"
          type: string
          description: mate and none are proofs; unknown means that the budget ran
            out
        in:
          type: integer
          format: int32
          examples:
          - 2
          description: "The shortest mate, in moves"
        keys:
          type: array
          items:
            type: string
          description: Every first move that mates that fast
        keysSan:
          type: array
          items:
            type: string
        line:
          type: array
          items:
            type: string
          description: "To the mate, against the longest defence"
        lineSan:
          type: array
          items:
            type: string
        noMateWithin:
          type: integer
          format: int32
          description: It is proved that there is no mate in this many moves or fewer
    MissedMate:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/Result"
          type: string
          description: mate and none are proofs; unknown means that the budget ran
            out
        in:
          type: integer
          format: int32
          examples:
          - 2
          description: "The shortest mate, in moves"
        noMateWithin:
          type: integer
          format: int32
          description: It is proved that there is no mate in this many moves or fewer
        keys:
          type: array
          items:
            type: string
          description: Every first move that mates that fast
        line:
          type: array
          items:
            type: string
          description: "To the mate, against the longest defence"
        lineSan:
          type: array
          items:
            type: string
        keysSan:
          type: array
          items:
            type: string
        ply:
          type: integer
          format: int32
        fen:
          type: string
        played:
          type: string
        pgn:
          type: string
          description: The puzzle as one PGN game
    MovesAnswer:
      type: object
      properties:
        moves:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
    PerftAnswer:
      type: object
      properties:
        nodes:
          type: integer
          format: int64
          examples:
          - 400
        moves:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "The count under each move, in UCI"
    PinAnswer:
      type: object
      properties:
        pinned:
          type: string
        by:
          type: string
    PlayedMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
    PositionAnswer:
      type: object
      properties:
        fen:
          type: string
          examples:
          - 4k3/8/8/8/8/8/8/4R1K1 b - - 0 1
        turn:
          $ref: "#/components/schemas/Color"
        chess960:
          type: boolean
        pieces:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        status:
          $ref: "#/components/schemas/Status"
        checkers:
          type: array
          items:
            type: string
        pins:
          type: array
          items:
            $ref: "#/components/schemas/PinAnswer"
          description: Of the side to move
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
        played:
          type: array
          items:
            $ref: "#/components/schemas/PlayedMove"
          description: "The moves that led here, as they were understood"
        draws:
          type: array
          items:
            $ref: "#/components/schemas/Draw"
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/Warning"
    Result:
      type: string
      enum:
      - mate
      - none
      - unknown
    Role:
      type: string
      enum:
      - king
      - queen
      - rook
      - bishop
      - knight
      - pawn
    Status:
      type: string
      enum:
      - normal
      - check
      - checkmate
      - stalemate
    Violation:
      type: object
      description: Validation constraint violation details
      properties:
        field:
          type: string
          examples:
          - "#/profile/email"
          description: The field for which the validation failed
        in:
          type: string
          examples:
          - query
          - path
          - header
          - form
          - body
          description: "Part of the http request where the validation error occurred\
            \ such as query, path, header, form, body"
        message:
          type: string
          examples:
          - Invalid email format
          description: Description of the validation error
    Warning:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
paths:
  /api/v1/check:
    get:
      summary: Who checks the side to move in a FEN
      parameters:
      - name: fen
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckAnswer"
        default:
          $ref: "#/components/responses/Problem"
      tags:
      - Check Resource
    post:
      summary: Who checks a king (escac)
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckAnswer"
        default:
          $ref: "#/components/responses/Problem"
      tags:
      - Check Resource
  /api/v1/diagram.svg:
    get:
      summary: "The board, with its checks and pins; flip=true shows it from Black's\
        \ side"
      tags:
      - Positions
      parameters:
      - name: fen
        in: query
        schema:
          type: string
      - name: flip
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/gives-check:
    post:
      summary: Whether a kind of piece gives check (fa_escac)
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GivesCheckQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GivesCheckAnswer"
        default:
          $ref: "#/components/responses/Problem"
      tags:
      - Check Resource
  /api/v1/mate:
    get:
      summary: "Prove the shortest forced mate, or that there is none"
      tags:
      - Searches
      parameters:
      - name: budgetMs
        in: query
        schema:
          type: string
      - name: fen
        in: query
        schema:
          type: string
      - name: lang
        in: query
        schema:
          type: string
      - name: maxMoves
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MateAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/moves:
    post:
      summary: The squares that each piece reaches
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MovesQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovesAnswer"
        default:
          $ref: "#/components/responses/Problem"
      tags:
      - Check Resource
  /api/v1/perft:
    get:
      summary: Count the ways to play 'depth' plies
      tags:
      - Searches
      parameters:
      - name: budgetMs
        in: query
        schema:
          type: string
      - name: depth
        in: query
        schema:
          type: string
      - name: fen
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PerftAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/pgn:
    post:
      summary: "Replay a PGN file, a line out for each game; missedMates=N finds puzzles,\
        \ and format=pgn answers only those"
      tags:
      - Files
      parameters:
      - name: budgetMs
        in: query
        schema:
          type: string
      - name: format
        in: query
        schema:
          type: string
      - name: lang
        in: query
        schema:
          type: string
      - name: missedMates
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/x-chess-pgn:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          content:
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/GameAnswer"
            application/x-chess-pgn: {}
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/position:
    get:
      summary: "Checks, pins, legal moves and draws, after optional moves in SAN or\
        \ UCI"
      tags:
      - Positions
      parameters:
      - name: fen
        in: query
        schema:
          type: string
      - description: "The letters of SAN, in and out: en (default), ca, es, fr, de\
          \ or it"
        name: lang
        in: query
        schema:
          type: string
      - description: "The letters of 'pieces': ca (default), or any other lang"
        name: letters
        in: query
        schema:
          type: string
      - name: moves
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PositionAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/positions:
    post:
      summary: One FEN or EPD a line in; one answer or error a line out
      tags:
      - Files
      parameters:
      - description: "The letters of SAN, in and out: en (default), ca, es, fr, de\
          \ or it"
        name: lang
        in: query
        schema:
          type: string
      - description: "The letters of 'pieces': ca (default), or any other lang"
        name: letters
        in: query
        schema:
          type: string
      requestBody:
        content:
          text/plain:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          content:
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/LineAnswer"
        default:
          $ref: "#/components/responses/Problem"
tags:
- name: Files
- name: Positions
- name: Searches
info:
  title: Plaça chess
  version: "1"
