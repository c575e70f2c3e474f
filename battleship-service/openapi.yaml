---
openapi: 3.1.0
components:
  schemas:
    Problem:
      properties:
        code:
          type: string
          enum:
          - already-shot
          - already-started
          - board-not-found
          - busy
          - database-unavailable
          - game-not-found
          - game-over
          - idempotency-key-reused
          - impossible-history
          - internal-error
          - invalid-field
          - invalid-idempotency-key
          - invalid-json
          - invalid-length
          - invalid-parameter
          - invalid-rules
          - invalid-size
          - malformed-request
          - method-not-allowed
          - missing-field
          - missing-parameter
          - missing-token
          - no-opponent
          - not-acceptable
          - not-finished
          - not-found
          - not-playing
          - not-your-turn
          - off-board
          - overlap
          - rate-limited
          - request-timeout
          - seat-taken
          - ships-touch
          - too-dense
          - too-large
          - too-many-placements
          - unknown-field
          - unsupported-media-type
          - wrong-fleet
          - wrong-invite
          - wrong-token
          description: It never changes for a kind of error. Later releases may add
            others.
        status:
          type: integer
        title:
          type: string
          description: The name of the status
        detail:
          type: string
          description: "The cause, and what would be right"
        instance:
          type: string
          description: The path of the request
      type: object
      required:
      - status
      - title
      - code
      - detail
    NewBoard:
      examples:
      - size: 5
      type: object
      properties:
        size:
          type:
          - integer
          - "null"
          format: int32
          maximum: 100
          minimum: 1
          default: 5
    Ship:
      examples:
      - x: 0
        "y": 0
        length: 3
        orientation: horizontal
      type: object
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        length:
          type: integer
          format: int32
        orientation:
          $ref: "#/components/schemas/Orientation"
      required:
      - x
      - "y"
      - length
      - orientation
    Cell:
      examples:
      - x: 1
        "y": 0
      type: object
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
      required:
      - x
      - "y"
    NewGame:
      examples:
      - opponent: computer
        level: hard
        rules:
          preset: classic
      type: object
      properties:
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          description: Only against the computer; normal unless given
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        rules:
          anyOf:
          - $ref: "#/components/schemas/ChosenRules"
          - type: "null"
      required:
      - opponent
    NewFleet:
      examples:
      - random: true
      type: object
      properties:
        ships:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Ship"
        random:
          type:
          - boolean
          - "null"
    Invitation:
      examples:
      - invite: the invite that came with the game
      type: object
      properties:
        invite:
          type: string
      required:
      - invite
    Report:
      examples:
      - x: 4
        "y": 4
        result: hit
      type: object
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
      required:
      - x
      - "y"
      - result
    AdviceQuery:
      examples:
      - shots:
        - x: 4
          "y": 4
          result: hit
      type: object
      properties:
        rules:
          anyOf:
          - $ref: "#/components/schemas/ChosenRules"
          - type: "null"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
      required:
      - shots
    Admission:
      type: object
      properties:
        token:
          type: string
      required:
      - token
    AdviceAnswer:
      type: object
      properties:
        best:
          description: The hard computer's choice; null once the fleet is sunk
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
        heat:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: "heat[y][x] is the estimated chance of a hit"
      required:
      - heat
    Board:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type:
          - string
          - "null"
          description: Only in the answer that creates the board
        size:
          type: integer
          format: int32
          examples:
          - 5
        shots:
          type: integer
          format: int32
          description: Every shot so far
          examples:
          - 3
        cells:
          type: array
          items:
            type: array
            items:
              type: string
          description: "cells[y][x]: - for no ship, V for a ship, X for a ship that\
            \ is hit"
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
      required:
      - id
      - size
      - shots
      - cells
      - ships
    BoardShot:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
          description: Whether this cell had been shot at before
        shots:
          type: integer
          format: int32
          description: "Every shot so far, this one included"
          examples:
          - 1
        fleetSunk:
          type: boolean
      required:
      - result
      - repeated
      - shots
      - fleetSunk
    CellView:
      type: object
      properties:
        cell:
          type: string
          examples:
          - V
      required:
      - cell
    ChosenRules:
      type: object
      properties:
        preset:
          default: classic
          anyOf:
          - $ref: "#/components/schemas/Preset"
          - type: "null"
        size:
          type:
          - integer
          - "null"
          format: int32
        fleet:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
        touching:
          type:
          - boolean
          - "null"
        shootAgainOnHit:
          type:
          - boolean
          - "null"
        turnSeconds:
          type:
          - integer
          - "null"
          format: int32
    CreatedGame:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type: string
        invite:
          type:
          - string
          - "null"
          description: "For a human opponent to join with, once"
      required:
      - id
      - token
    Ending:
      type: string
      enum:
      - fleet-sunk
      - resignation
      - timeout
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the salt and the computer's fleet
        salt:
          type:
          - string
          - "null"
          description: Null until the end
      required:
      - commitment
    Game:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/Status"
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        rules:
          $ref: "#/components/schemas/Rules"
        yourTurn:
          type: boolean
        winner:
          anyOf:
          - $ref: "#/components/schemas/Side"
          - type: "null"
        endedBy:
          anyOf:
          - $ref: "#/components/schemas/Ending"
          - type: "null"
        secondsLeft:
          type:
          - number
          - "null"
          format: double
          description: "Of the current turn, where there is a clock"
        yourShots:
          type: integer
          format: int32
        opponentShots:
          type: integer
          format: int32
        yourBoard:
          $ref: "#/components/schemas/Waters"
        opponentBoard:
          $ref: "#/components/schemas/Waters"
        fairness:
          anyOf:
          - $ref: "#/components/schemas/Fairness"
          - type: "null"
        rematch:
          description: "The id of the rematch, once either player has asked for it"
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        lastEventId:
          type: integer
          format: int32
          description: The last event that this view includes
      required:
      - id
      - status
      - opponent
      - rules
      - yourTurn
      - yourShots
      - opponentShots
      - yourBoard
      - opponentBoard
      - lastEventId
    GameShot:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          description: The ship that it sank
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
        cells:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: That ship's cells
        replies:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: The computer's shots in reply
        game:
          $ref: "#/components/schemas/Game"
      required:
      - result
      - cells
      - replies
      - game
    Level:
      type: string
      enum:
      - easy
      - normal
      - hard
    Opponent:
      type: string
      enum:
      - human
      - computer
    Orientation:
      type: string
      enum:
      - horizontal
      - vertical
    Preset:
      type: string
      enum:
      - classic
      - russian
      - small
    Rematch:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
      required:
      - id
    Review:
      type: object
      properties:
        yourFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        opponentFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedShot"
      required:
      - yourFleet
      - opponentFleet
      - shots
    ReviewedShot:
      type: object
      properties:
        by:
          $ref: "#/components/schemas/Side"
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
        chance:
          type: number
          format: double
          description: "Of a hit, from what its player knew"
        best:
          description: The cell with the highest chance then
          type: object
          $ref: "#/components/schemas/Cell"
        bestChance:
          type: number
          format: double
      required:
      - by
      - x
      - "y"
      - result
      - chance
      - best
      - bestChance
    Rules:
      type: object
      properties:
        size:
          type: integer
          format: int32
        fleet:
          type: array
          items:
            type: integer
            format: int32
        touching:
          type: boolean
        shootAgainOnHit:
          type: boolean
        turnSeconds:
          type:
          - integer
          - "null"
          format: int32
      required:
      - size
      - fleet
      - touching
      - shootAgainOnHit
    Shot:
      type: object
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
      required:
      - x
      - "y"
      - result
      - repeated
    ShotResult:
      type: string
      enum:
      - water
      - hit
      - sunk
    Side:
      type: string
      enum:
      - you
      - opponent
    Status:
      type: string
      enum:
      - waiting
      - placing
      - playing
      - finished
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    Waters:
      type: object
      properties:
        ready:
          type: boolean
          description: Whether its fleet is placed
        cells:
          type: array
          items:
            type: array
            items:
              type: string
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
          description: "Of the opponent's, only the sunk ones until the end"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: "Fired at this board, in order"
      required:
      - ready
      - cells
      - ships
      - shots
  responses:
    Problem:
      description: "An error, as in RFC 9457. A 4xx has changed nothing."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "A repeat with the same key gets the first answer, and has no second\
        \ effect."
      schema:
        type: string
        maxLength: 255
tags:
- name: Advice
- name: Boards
- name: Games
paths:
  /api/v1/advice:
    post:
      summary: Where to shoot next
      operationId: adviseShot
      tags:
      - Advice
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdviceQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdviceAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards:
    post:
      summary: "Create a board, and get its token"
      operationId: createBoard
      tags:
      - Boards
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBoard"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards/{id}:
    get:
      summary: "The board; with Accept: text/plain, its drawing"
      operationId: readBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
            text/plain: {}
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    delete:
      summary: Delete the board and its shots
      operationId: deleteBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/cells/{x}/{y}:
    get:
      summary: One cell
      operationId: readCell
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: x
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: "y"
        in: path
        required: true
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CellView"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/ships:
    post:
      summary: "Add a ship (afegeix_vaixell_H, afegeix_vaixell_V)"
      operationId: addShip
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Ship"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/shots:
    post:
      summary: Shoot (dispara)
      operationId: shootAtBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    get:
      summary: The shots in order; a Link header leads on where there are more
      operationId: listShots
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: after
        in: query
        schema:
          type: integer
          format: int32
          minimum: 0
          default: 0
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Shot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games:
    post:
      summary: "Create a game, and get the first player's token"
      operationId: createGame
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}:
    get:
      summary: "The game, as this player may see it"
      operationId: readGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/events:
    get:
      summary: "A snapshot and then each event, or every event after Last-Event-ID"
      operationId: followGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: Last-Event-ID
        in: header
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: OK
          content:
            text/event-stream: {}
        "204":
          description: Last-Event-ID is the final event
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/fleet:
    put:
      summary: "Place the fleet, or place it again before play starts"
      operationId: placeFleet
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewFleet"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/join:
    post:
      summary: "Take the second seat, and get its token"
      operationId: joinGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Invitation"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}/rematch:
    post:
      summary: "The next game between the same players, with the same tokens"
      operationId: rematch
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rematch"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/resign:
    post:
      summary: Give up
      operationId: resign
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/review:
    get:
      summary: "After the end: both fleets, and how good each shot was"
      operationId: reviewGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/shots:
    post:
      summary: Shoot
      operationId: shootInGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
info:
  title: Plaça battleship
  version: "1"
