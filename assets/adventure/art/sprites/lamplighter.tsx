<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lamplighter" tilewidth="52" tileheight="80" tilecount="72" columns="12">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="78" />
  <property name="height" type="int" value="62" />
  <property name="shadow" type="int" value="9" />
 </properties>
 <image source="lamplighter.png" width="624" height="480" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
  </animation>
 </tile>
 <tile id="8" type="stand_left">
  <animation>
   <frame tileid="8" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
  </animation>
 </tile>
 <tile id="16" type="stand_right">
  <animation>
   <frame tileid="16" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
  </animation>
 </tile>
 <tile id="24" type="stand_up">
  <animation>
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
  </animation>
 </tile>
 <tile id="32" type="walk_down">
  <animation>
   <frame tileid="32" duration="140" />
   <frame tileid="33" duration="140" />
   <frame tileid="34" duration="140" />
   <frame tileid="35" duration="140" />
   <frame tileid="36" duration="140" />
   <frame tileid="37" duration="140" />
   <frame tileid="38" duration="140" />
   <frame tileid="39" duration="140" />
  </animation>
 </tile>
 <tile id="40" type="walk_left">
  <animation>
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
   <frame tileid="44" duration="140" />
   <frame tileid="45" duration="140" />
   <frame tileid="46" duration="140" />
   <frame tileid="47" duration="140" />
  </animation>
 </tile>
 <tile id="48" type="walk_right">
  <animation>
   <frame tileid="48" duration="140" />
   <frame tileid="49" duration="140" />
   <frame tileid="50" duration="140" />
   <frame tileid="51" duration="140" />
   <frame tileid="52" duration="140" />
   <frame tileid="53" duration="140" />
   <frame tileid="54" duration="140" />
   <frame tileid="55" duration="140" />
  </animation>
 </tile>
 <tile id="56" type="walk_up">
  <animation>
   <frame tileid="56" duration="140" />
   <frame tileid="57" duration="140" />
   <frame tileid="58" duration="140" />
   <frame tileid="59" duration="140" />
   <frame tileid="60" duration="140" />
   <frame tileid="61" duration="140" />
   <frame tileid="62" duration="140" />
   <frame tileid="63" duration="140" />
  </animation>
 </tile>
</tileset>
