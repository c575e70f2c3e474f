-- The span from which the upload's later steps go on, as a W3C traceparent. Null while tracing is off.
alter table upload add traceparent text;
