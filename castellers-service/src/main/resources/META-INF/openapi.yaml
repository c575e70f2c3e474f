# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
  parameters:
    IfMatch:
      name: If-Match
      in: header
      description: The ETag of the people or the line-up as they were read. If that has changed since, the answer is a 412.
      schema: {type: string}
  requestBodies:
    RosterFile:
      required: true
      content:
        multipart/form-data:
          schema:
            type: object
            required: [file]
            properties:
              file: {type: string, format: binary}
        application/octet-stream:
          schema: {type: string, format: binary}
  schemas:
    NewColla:
      examples: [{"name": "Castellers de la Plaça"}]
    NewPerson:
      examples: [{"name": "Ona", "positions": ["dosos"], "height": 121}]
    Lookup:
      examples: [{"name": "Ona"}]
    Erasure:
      examples: [{"name": "Ona"}]
    LineupQuery:
      examples: [{"castell": "3d7", "absent": ["Ona"], "nucleus": true}]
    RepertoireQuery:
      examples: [{"absent": ["Ona"]}]
    Slot:
      examples: [{"position": "segons", "floor": 2, "column": 1, "name": "Ona"}]
    NewTemplate:
      examples: [{"trunk": [{"position": "baixos", "floor": 1, "count": 1}, {"position": "enxaneta", "floor": 2, "count": 1}]}]
    OwnWords:
      examples: [{"synonyms": {"contraforts": ["darrere"]}}]
    NewGathering:
      examples: [{"kind": "rehearsal", "startsAt": "2027-03-05T20:00:00+01:00"}]
    AttendanceChange:
      examples: [{"answer": "yes"}]
    NewLineup:
      examples: [{"castell": "4d7", "pinya": "full"}]
    NewGuest:
      examples: [{"name": "Aina", "height": 141}]
    NewResult:
      examples: [{"result": "descarregat"}]
    Publication:
      examples: [{"published": true}]
    Turn:
      examples: [{"order": 1}]
    Swap:
      examples: [{"first": "baixos.1.1", "second": "segons.2.1"}]
    Placing:
      examples: [{"slot": "segons.2.1"}]
    Pin:
      examples: [{"slot": "segons.2.1", "pinned": true}]
    Repair:
      examples: [{"replaceNotArrived": false}]
    QrText:
      examples: [{"text": "https://example.org/"}]
